import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import type { View } from "./view";
import "./board/cards.css";
import "./board/court.css";

export default {
  Board,
  Rules,
  Summary,
  frames,
  lessons,
  describe,
  shownScore: () => null,
} satisfies GameModule<View>;
