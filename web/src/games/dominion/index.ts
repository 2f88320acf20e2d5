import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { learn } from "./board/cards";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Secrets } from "./board/Secrets";
import type { Shown } from "./board/shown";
import { catalogue, dealt } from "./pages/catalogue";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import "./board/dominion.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  catalogue,
  dealt,
  frames,
  lessons,
  describe,
  learn,
  firstGame: { kingdom: "first_game" },
  botArguments: { "buys:": "province/duchy@4/gold/smithy=1/silver" },
} satisfies GameModule<Shown>;
