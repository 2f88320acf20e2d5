import type { Gap } from "../../../kit/frames";
import type { Event, Play, View } from "../view";

/** Keys that the board never reads, and so its frames need not keep up. */
export const UNDRAWN = ["opener", "piles", "history"] as const;

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends Omit<View, (typeof UNDRAWN)[number]> {
  /** Cards in the middle that are no trick: the Dog, or the last seat's hand. */
  laidOpen?: Play;
  /** Cards on their way to a seat. */
  flying?: Play & { points?: number };
}

export const GAPS: Gap<View, Event>[] = [
  { keys: ["phase", "mover", "ends_round", "is_over"], why: "They say what is asked next." },
  {
    keys: ["undecided", "hand_sizes"],
    after: ["grand", "no_grand", "tichu"],
    why: "Nobody is told of the others' last six cards, after which all are asked again.",
  },
  { keys: ["bombs"], after: ["deal", "receive"], why: "New bombs are named by the next view." },
  {
    keys: ["hand", "hand_sizes"],
    after: ["last"],
    why: "The last hand is laid on the table, but the game's final view leaves it with its seat.",
  },
];

export type Call = NonNullable<View["calls"][number]>;

/** The game's fixed facts, from the server. */
export interface Reference {
  stakes: Record<Call, number>;
  seconds_to_bomb: number;
}

export const SEATS = [0, 1, 2, 3];
export const after = (seat: number, steps: number) => (seat + steps) % 4;
export const teamOf = (seat: number) => seat % 2;
/** The viewer's team first. */
export const teamsFrom = (seat: number | null) => (teamOf(seat ?? 0) ? [1, 0] : [0, 1]);

export const isInPlay = ({ phase }: Shown) => phase !== "grand" && phase !== "exchange";

/** What a tap on a card is for: the first eight are only looked at, then three are given. */
export function stageOf({ phase, given }: Shown) {
  if (phase === "grand") return "grand";
  return phase === "exchange" && !given ? "giving" : "holding";
}

/** Changes with the play to beat and with the viewer's hand, but not with a pass. */
export const momentOf = (view: Shown) =>
  `${stageOf(view)} ${view.hand?.length} ${view.trick.at(-1)?.cards}`;
