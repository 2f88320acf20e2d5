import type { GameModule } from "../../kit/table";
import { Board } from "./Board";
import { describe } from "./describe";
import { frames } from "./frames";
import { lessons } from "./lessons";
import { Rules } from "./Rules";
import { Summary } from "./Summary";
import texts from "./texts.json";
import type { View } from "./view";
import "./cards.css";
import "./court.css";

export default {
  Board,
  Rules,
  Summary,
  frames,
  lessons,
  describe,
  texts,
  shownScore: () => null,
} satisfies GameModule<View>;
