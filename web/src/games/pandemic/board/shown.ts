import type { Gap } from "../../../kit/frames";
import type { Event, View } from "../view";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = ["decliners", "drawn_epidemics", "jetted", "shown", "waited"] as const;

/** What the board draws: a view, or a frame on the way to one. */
export type Shown = Omit<View, (typeof UNDRAWN)[number]>;

export const GAPS: Gap<View, Event>[] = [
  {
    keys: ["step", "phase", "mover", "actions_left", "turned", "skips_infection", "is_over"],
    why: "They say what is asked next.",
  },
  {
    keys: ["request", "declined", "event_possible", "forecast", "routes"],
    why: "They serve the next question, which waits for the next view.",
  },
  {
    keys: ["layers", "infection_deck", "piles"],
    why: "What is known of the two decks is reckoned for each viewer, in the next view.",
  },
  { keys: ["hands"], after: ["request"], why: "A request shows a card of a closed hand." },
  { keys: ["silent_night"], after: ["play"], why: "The card's banner comes before the moon." },
];

export type Colour = Shown["cured"][number];
export type Cubes = Partial<Record<Colour, number>>;
export const COLOURS: Colour[] = ["blue", "yellow", "black", "red"];
export const EVENTS = ["silent_night", "airlift", "immunity", "forecast", "free_lab"];

/** What stands on the map. */
export type Pieces = Pick<
  Shown,
  "roles" | "pawns" | "labs" | "cubes" | "most_cubes" | "quarantined"
>;

/** The colour in which one more cube would make the city break out. */
export const fullColour = ({ cubes, most_cubes }: Pieces, city: string) =>
  COLOURS.find((colour) => cubes[city]?.[colour] === most_cubes);

/** A seat's cards, with the event that it stores beside the hand. */
export function cardsOf(view: Shown, seat: number): string[] {
  const stored = view.stored && view.storers.includes(seat) ? [view.stored] : [];
  return [...(view.hands[seat] ?? []), ...stored];
}

/** From the start of the seat's turn until it draws. */
export const isActing = ({ seat, current, step, is_over }: Shown) =>
  seat === current && step === "actions" && !is_over;

export const isDiscarding = ({ seat, mover, phase, is_over }: Shown) =>
  seat === mover && phase === "discard" && !is_over;

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

export const withVerb = (moves: string[], ...verbs: string[]) =>
  moves.filter((move) => verbs.includes(verbOf(move)));
