import type { Name } from "./board/cast";

export interface Mark {
  seat: number;
  count: number;
  face: number;
}

export interface Forgone {
  kind: "purchase" | "challenge" | "chance" | "mark";
  character: Name;
  powers: Name[];
}

/** docs/games/court.md describes each key. */
export interface View {
  seat: number | null;
  is_over: boolean;
  options: { showdown: "elimination" | "final_round"; repeat_fool: boolean };
  round: number;
  starter: number;
  mover: number;
  phase: "roll" | "dice" | "buy";
  active: number[];
  kept: number[];
  just_kept: number[];
  may_roll: boolean;
  forgone: Forgone | null;
  used: Name[];
  unbrought: Name[];
  for_sale: Name[];
  affordable: Name[];
  owned: Name[][];
  first_roll: number[];
  most_dice: number[];
  stock: Record<Name, number | null>;
  mark: Mark | null;
  challengers: number[] | null;
}

export interface Use {
  character: Name;
  old: number[];
  new: number[];
}

export type Event =
  | { id: "round"; args: { round: number; seat: number } }
  | { id: "roll" | "keep" | "nothing"; args: { seat: number; dice: number[] } }
  | { id: "bring" | "change" | "reroll"; args: Use }
  | { id: "buy"; args: { seat: number; character: Name } }
  | { id: "crown" | "beat" | "tie" | "fail"; args: Mark }
  | { id: "showdown"; args: { seats: number[] } }
  | { id: "hopeless" | "pass" | "win" | "undo"; args: { seat: number } };

export interface Figure {
  chance: number;
  exact: boolean;
}

export type Odds = Partial<Record<Name, Figure>>;
