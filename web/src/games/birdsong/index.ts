import type { GameModule } from "../../kit/table";
import { Board } from "./Board";
import { describe } from "./describe";
import { frames } from "./frames";
import { lessons } from "./lessons";
import { Rules } from "./Rules";
import { Secrets, Summary } from "./Summary";
import texts from "./texts.json";
import type { View } from "./view";
import "./scenery.css";
import "./board.css";
import "./seats.css";
import "./centre.css";
import "./asking.css";
import "./pages.css";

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
} satisfies GameModule<View>;
