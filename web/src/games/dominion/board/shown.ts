import type { Gap } from "../../../kit/frames";
import type { Event, Seat, View } from "../view";
import { type Facts, facts } from "./cards";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = [
  "hands",
  "idle_turns",
  "merchants",
  "action_runs",
  "played",
  "gained_late",
  "effects",
  "gains",
  "spared",
  "deck_known",
] as const;

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends Omit<View, (typeof UNDRAWN)[number]> {
  /** The anchor from which the cards that have just moved came. */
  source?: string;
  /** The mover has ended the turn. */
  cleaned_up?: boolean;
  /** The card in play that is being carried out again, or from an earlier turn. */
  acting?: string;
  /** Cards that a seat has just held up for all to see. */
  displayed?: { why: "shown" | "trashed" | "named" | "passed"; seat: number; cards: string[] };
}

export const GAPS: Gap<View, Event>[] = [
  {
    keys: ["question", "picked", "pending", "affordable", "treasure_coins"],
    why: "They say what is asked next.",
  },
  {
    keys: ["discard", "deck_top", "loot", "due"],
    rare: true,
    why: "They are drawn only for an open question.",
  },
  {
    keys: ["costs", "prices", "seats.*.effects"],
    rare: true,
    why: "What a card does to the piles is drawn once its move has been shown.",
  },
  {
    keys: [
      "seats.*.seen_hand",
      "seats.*.seen_discard",
      "seats.*.unseen_depths",
      "seats.*.moatless",
      "seats.*.vacated",
      "seats.*.gained",
    ],
    rare: true,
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

/** The piles that are no basic ones. */
export const kingdomOf = (view: Pick<Shown, "supply">) =>
  Object.keys(view.supply).filter((card) => facts(card).set !== "basic");

/** What it costs to buy; or, while a card is asking, what that card takes it to cost. */
export const costOf = (view: Shown, card: string) =>
  (view.question ? view.costs : view.prices)[card] ?? facts(card).cost;

/** What is printed on a card, with what this kingdom has made of it. */
export function factsIn(view: Shown, card: string): Facts {
  const printed = facts(card);
  const types = new Set([...printed.types, ...(view.treasures.includes(card) ? ["treasure"] : [])]);
  return { ...printed, types: [...types], coins: view.yields[card] ?? printed.coins };
}

/** The lasting Attack that is about this pile. For a seat, only one that has it as a victim. */
export const aimedAt = ({ seats, seat }: Shown, card: string) =>
  seats
    .flatMap(({ effects }) => effects)
    .find(({ subject, run }) => subject === card && (seat === null || run.victims.includes(seat)))
    ?.run.card;

export const emptyPiles = (view: Shown) =>
  Object.values(view.supply).filter((left) => !left).length;

/** When to teach how the game ends, and to take Estates seriously. */
export const nearsTheEnd = (view: Shown) =>
  view.ending_piles.some((card) => (view.supply[card] ?? 0) <= view.players + 1) ||
  emptyPiles(view) >= view.piles_to_end - 1;
