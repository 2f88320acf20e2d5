import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Secrets } from "./board/Secrets";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import texts from "./texts.json";
import "./board/map.css";
import "./board/pandemic.css";
import "./board/pieces.css";

const SECOND = "second.";
const SECOND_EDITION = Object.fromEntries(
  Object.entries(texts)
    .filter(([key]) => key.startsWith(SECOND))
    .map(([key, text]) => [key.slice(SECOND.length), text]),
);

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
  isPlayedOpenly: (view) => view.open_hands,
  texts,
  cooperative: true,
  // Bots cannot say what they hold, as people do.
  withBots: { hands: "open" },
  shownScore: () => null,
  renamed: (options) => (options.look === "second" ? SECOND_EDITION : {}),
} satisfies GameModule<Shown>;
