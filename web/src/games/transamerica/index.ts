import type { GameModule } from "../../kit/table";
import { Board } from "./Board";
import { describe } from "./describe";
import { frames } from "./frames";
import { lessons } from "./lessons";
import { Rules } from "./Rules";
import { Summary } from "./Summary";
import { Secrets } from "./Tickets";
import texts from "./texts.json";
import type { View } from "./view";
import "./map.css";
import "./transamerica.css";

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
