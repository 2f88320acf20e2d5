import type { GameModule } from "../../kit/table";
import { Board } from "./board/Board";
import { describe } from "./board/describe";
import { frames } from "./board/frames";
import { lessons } from "./board/lessons";
import { Secrets } from "./board/Secrets";
import type { Shown } from "./board/shown";
import { Rules } from "./pages/Rules";
import { Summary } from "./pages/Summary";
import "./board/map.css";
import "./board/pandemic.css";
import "./board/pieces.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
  isPlayedOpenly: (view) => view.open_hands,
  cooperative: true,
  // Bots cannot say what they hold, as people do.
  withBots: { hands: "open" },
  shownScore: () => null,
  renamed: (options) => (options.look === "second" ? ["second."] : []),
} satisfies GameModule<Shown>;
