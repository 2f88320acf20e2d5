import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons, lessonText } from "./board/lessons";
import { shownScore } from "./board/scores";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Secrets, Summary } from "./pages/Summary";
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
  lessonText,
  describe,
  firstGame: { mode: "basic" },
  shownScore,
  renamed: ({ deals, design }) => [
    ...(design ? ["designed:"] : []),
    ...(Number(deals) > 1 ? ["match:"] : []),
  ],
} satisfies GameModule<Shown>;
