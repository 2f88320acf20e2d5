import type { components } from "./schema";

type Shapes = components["schemas"];

export type Chair = Shapes["Chair"];
export type GameFacts = Shapes["GameFacts"];
export type Happening = Shapes["Happening"];
export type Invitation = Shapes["Invitation"];
export type MyTable = Shapes["MyTable"];
export type NewTable = Shapes["NewTable"];
export type OptionFacts = Shapes["OptionFacts"];
export type Outcome = Shapes["Outcome"];
export type Problem = Shapes["Problem"];
export type TextBook = Shapes["TextBook"];
export type Update = Shapes["Update"];
export type Verdict = Shapes["Verdict"];
