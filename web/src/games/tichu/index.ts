import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Secrets } from "./board/Secrets";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import "./board/table.css";
import "./board/player.css";
import "./board/sheets.css";
import "./board/short.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
} satisfies GameModule<Shown>;
