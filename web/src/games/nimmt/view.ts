/** As in docs/games/nimmt.md, and `taking` and `flying`, which only frames have. */
export interface View {
  seat: number | null;
  options: { limit: number; rounds: number | null };
  phase: "draft" | "play" | "take" | "place";
  round: number;
  turn: number;
  mover: number | null;
  hand: number[] | null;
  open_hands: number[][] | null;
  committed: boolean[];
  picks: (number | null)[];
  rows: number[][];
  offer: number[];
  pile_heads: number[];
  totals: number[];
  sheet: number[][];
  is_over: boolean;
  /** The row that is about to be taken. */
  taking?: number;
  /** The cards on their way to their taker. */
  flying?: { seat: number; cards: number[]; heads: number };
}

type Placing = { seat: number; card: number; row: number };

export type Event =
  | { id: "round"; args: { round: number } }
  | { id: "draft"; args: { seat: number; card: number } }
  | { id: "rows"; args: { cards: number[] } }
  | { id: "reveal"; args: { turn: number; cards: number[] } }
  | { id: "place"; args: Placing }
  | { id: "take"; args: Placing & { cards: number[]; heads: number; why: "sixth" | "no_fit" } }
  | { id: "score"; args: { round: number; heads: number[]; totals: number[] } };

/** With those of the round in play. */
export const headsSoFar = (view: View, seat: number) =>
  (view.totals[seat] ?? 0) + (view.is_over ? 0 : (view.pile_heads[seat] ?? 0));
