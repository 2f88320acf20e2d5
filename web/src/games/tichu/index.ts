import type { GameModule } from "../../kit/table";
import { Board } from "./Board";
import { describe } from "./describe";
import { frames } from "./frames";
import { lessons } from "./lessons";
import { Rules } from "./Rules";
import { Secrets } from "./Secrets";
import { Summary } from "./Summary";
import texts from "./texts.json";
import type { View } from "./view";
import "./table.css";
import "./player.css";
import "./sheets.css";
import "./short.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  frames,
  lessons,
  describe,
  texts,
} satisfies GameModule<View>;
