import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons, lessonText } from "./board/lessons";
import { shownScore } from "./board/scores";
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

/** The texts "<kind>:<key>", which replace others at that kind of table. */
const textsFor = (kind: string) =>
  Object.fromEntries(
    Object.entries(texts).flatMap(([key, text]) =>
      key.startsWith(`${kind}:`) ? [[key.slice(kind.length + 1), text]] : [],
    ),
  );

export default {
  Board,
  Rules,
  Secrets,
  Summary,
  frames,
  lessons,
  lessonText,
  describe,
  texts,
  firstGame: { mode: "basic" },
  shownScore,
  renamed: ({ deals, design }) => ({
    ...(design ? textsFor("designed") : {}),
    ...(Number(deals) > 1 ? textsFor("match") : {}),
  }),
} satisfies GameModule<Shown>;
