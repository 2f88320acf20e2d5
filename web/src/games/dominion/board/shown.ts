import type { Gap } from "../../../kit/frames";
import type { Event, Seat, View } from "../view";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = ["hands", "idle_turns", "merchants"] as const;

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends Omit<View, (typeof UNDRAWN)[number]> {
  /** The anchor from which the cards that have just moved came. */
  source?: string;
  /** The mover has ended the turn. */
  cleaned_up?: boolean;
  /** Cards that a seat has just shown from its hand, or trashed. */
  displayed?: { why: "shown" | "trashed"; seat: number; cards: string[] };
}

export const GAPS: Gap<View, Event>[] = [
  {
    keys: ["question", "picked", "pending", "affordable", "treasure_coins"],
    why: "They say what is asked next.",
  },
  { keys: ["discard", "deck_top", "loot"], why: "They are drawn only for an open question." },
  {
    keys: ["seats.*.seen_hand", "seats.*.seen_discard", "seats.*.moatless"],
    why: "They are the bots' memory, and are not drawn.",
  },
  {
    keys: ["seats.*.seen_deck"],
    after: ["play", "again", "draw", "reveal"],
    why: "Library's look at the top card has no event. To the others, that card stays face down.",
  },
  { keys: ["is_over", "ending"], after: ["over"], why: "The result comes with the last view." },
];

export const seatOf = (view: Shown, seat: number) => view.seats[seat] as Seat;

export const emptyPiles = (view: Shown) =>
  Object.values(view.supply).filter((left) => !left).length;

/** When to teach how the game ends, and to take Estates seriously. */
export const nearsTheEnd = (view: Shown) =>
  (view.supply.province ?? 0) <= view.players + 1 || emptyPiles(view) >= view.piles_to_end - 1;
