import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Secrets, Summary } from "./pages/Summary";
import texts from "./texts.json";
import "./art/scenery.css";
import "./board/board.css";
import "./board/seats.css";
import "./board/centre.css";
import "./board/asking.css";
import "./pages/pages.css";

export default {
  Board,
  Rules,
  Secrets,
  Summary,
  frames,
  lessons,
  describe,
  texts,
  firstGame: { mode: "basic" },
  shownScore: (score) => Math.abs(score),
} satisfies GameModule<Shown>;
