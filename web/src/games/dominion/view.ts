export interface Seat {
  owned: Record<string, number>;
  points: number;
  turns: number;
  hand_size: number;
  deck_size: number;
  discard_size: number;
  discard_top: string | null;
  aside: string[];
  looking: number;
  seen_deck: (string | null)[];
}

export interface Question {
  card: string;
  seat: number;
  target: number;
  gaining: boolean;
  limit: number;
  picked: number;
}

export interface Ending {
  why: "provinces" | "piles" | "stalemate";
  /** The seats with most points. */
  leaders: number[];
  winners: number[];
}

export interface View {
  seat: number | null;
  players: number;
  is_over: boolean;
  options: { edition: string };
  supply: Record<string, number>;
  piles_to_end: number;
  trash: string[];
  history: number[];
  turn: number;
  mover: number;
  phase: "action" | "treasure" | "buy";
  actions: number;
  buys: number;
  coins: number;
  merchants: number;
  in_play: string[];
  question: Question | null;
  pending: unknown[];
  loot: string[];
  ending: Ending | null;
  seats: Seat[];
  hand: string[] | null;
  discard: string[] | null;
  deck_top: string[] | null;
  looking: string[] | null;
  picked: string[] | null;

  // Only in frames.
  /** The anchor from which the cards that have just moved came. */
  source?: string;
  /** The mover has ended the turn. */
  cleaned_up?: boolean;
  /** Cards that a seat has just shown from its hand, or trashed. */
  shown?: { why: "shown" | "trashed"; seat: number; cards: string[] };
}

export const seatOf = (view: View, seat: number) => view.seats[seat] as Seat;
export const emptyPiles = (view: View) => Object.values(view.supply).filter((left) => !left).length;
export const nearsTheEnd = (view: View) =>
  (view.supply.province ?? 0) <= view.players + 1 || emptyPiles(view) >= view.piles_to_end - 1;
