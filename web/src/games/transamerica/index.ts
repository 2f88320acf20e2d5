import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import type { Shown } from "./board/shown";
import { Secrets } from "./board/Tickets";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import "./board/map.css";
import "./board/transamerica.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
} satisfies GameModule<Shown>;
