import type { Gap } from "../../../kit/frames";
import type { Event, View } from "../view";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = ["hand_sizes", "history", "piles"] as const;

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends Omit<View, (typeof UNDRAWN)[number]> {
  /** The row that is about to be taken. */
  taking?: number;
  /** The cards on their way to their taker. */
  flying?: { seat: number; cards: number[]; heads: number };
}

export const GAPS: Gap<View, Event>[] = [
  { keys: ["phase", "mover", "turn", "is_over"], why: "They say what is asked next." },
  { keys: ["hand", "offer"], after: ["round"], why: "The new cards are dealt with the next view." },
  { keys: ["pile_heads"], after: ["score"], why: "The last view keeps the piles that it scored." },
];

/** With those of the round in play. */
export const headsSoFar = (view: Shown, seat: number) =>
  (view.totals[seat] ?? 0) + (view.is_over ? 0 : (view.pile_heads[seat] ?? 0));
