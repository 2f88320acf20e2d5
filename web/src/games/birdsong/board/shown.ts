import type { Gap } from "../../../kit/frames";
import type { Event, Pile, View } from "../view";
import type { CardName } from "./cards";

/** What the board draws: a view, or a frame on the way to one. */
export interface Shown extends View {
  thrown?: Pile;
  flights?: Flight[];
}

/** Something on its way from an anchor to a seat: a card face down, or a wind or moon. */
export interface Flight {
  id: string;
  from: string;
  to: number;
  card: CardName | null;
}

export const GAPS: Gap<View, Event>[] = [
  {
    keys: ["phase", "round", "mover", "has_moved", "owed", "over_limit", "is_over"],
    why: "They say what is asked next.",
  },
  { keys: ["forced", "giveaways", "bird_worth"], why: "They are about the seat's next move." },
  {
    keys: ["results", "totals"],
    after: ["out", "finale"],
    why: "Only a match tells of scores. A single deal's are the result.",
  },
  { keys: ["known"], why: "It is inferred, and only the summary shows it." },
];
