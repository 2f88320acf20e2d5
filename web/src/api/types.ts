import type { components } from "./schema";

type Shapes = components["schemas"];

export type Chair = Shapes["Chair"];
export type GameFacts = Shapes["GameFacts"];
export type Happening = Shapes["Happening"];
export type Hint = Shapes["Hint"];
export type Invitation = Shapes["Invitation"];
export type Line = Shapes["Line"];
export type Mistake = Shapes["Mistake"];
export type MyTable = Shapes["MyTable"];
export type NewTable = Shapes["NewTable"];
export type OptionFacts = Shapes["OptionFacts"];
export type Outcome = Shapes["Outcome"];
export type PastGame = Shapes["PastGame"];
export type Position = Shapes["Position"];
export type Problem = Shapes["Problem"];
export type ReplayStep = Shapes["ReplayStep"];
export type Review = Shapes["Review"];
export type Rivalry = Shapes["Rivalry"];
export type Room = Shapes["Room"];
export type Rung = Shapes["Rung"];
export type SavedRules = Shapes["SavedRules"];
export type Shelved = Shapes["Shelved"];
export type Suggestion = Shapes["Suggestion"];
export type TextBook = Shapes["TextBook"];
export type Update = Shapes["Update"];
export type Verdict = Shapes["Verdict"];
