import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Secrets } from "./board/Secrets";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import "./board/nimmt.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
  shownScore: (score) => Math.abs(score),
} satisfies GameModule<Shown>;
