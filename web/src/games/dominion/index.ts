import type { GameModule } from "../../kit/table";
import { Board } from "./Board";
import { describe } from "./describe";
import { frames } from "./frames";
import { Item } from "./Item";
import { lessons } from "./lessons";
import { Rules } from "./Rules";
import { Secrets } from "./Secrets";
import { Summary } from "./Summary";
import texts from "./texts.json";
import type { View } from "./view";
import "./dominion.css";

export default {
  Board,
  Rules,
  Summary,
  Secrets,
  Item,
  frames,
  lessons,
  describe,
  texts,
  firstGame: { kingdom: "first_game" },
  botArguments: { "buys:": "province/duchy@4/gold/smithy=1/silver" },
} satisfies GameModule<View>;
