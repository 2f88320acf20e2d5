export interface Combination {
  kind: string;
  length: number;
  rank: string;
  /** 0 unless it is a bomb. */
  strength: number;
}

export interface Play {
  seat: number;
  cards: string[];
}

export type Bomb = Combination & { cards: string[] };
export type Call = "tichu" | "grand";

/** As in docs/games/tichu.md, and `shown` and `flying`, which only frames have. */
export interface View {
  seat: number | null;
  options: { target: number };
  is_over: boolean;
  phase: "grand" | "exchange" | "lead" | "follow" | "collect" | "last_dragon" | "over";
  round: number;
  undecided: number[];
  mover: number | null;
  hand: string[] | null;
  hand_sizes: number[];
  bombs: Bomb[];
  /** These two are for the next seat, the partner and the previous seat. */
  given: string[] | null;
  received: string[] | null;
  calls: (Call | null)[];
  may_call: boolean[];
  wish: string | null;
  trick: Play[];
  trick_points: number;
  top: Combination | null;
  passed: number[];
  pile_points: number[];
  out: number[];
  totals: number[];
  sheet: number[][];
  bonuses: number[][];
  left: string[][];
  /** Cards in the middle that are no trick: the Dog, or the last seat's hand. */
  shown?: Play;
  /** Cards on their way to a seat. */
  flying?: Play & { points?: number };
}

type Seat = { seat: number };
type Score = Record<`${"score" | "total"}_${"a" | "b"}`, number>;

export type Event =
  | { id: "round"; args: { round: number } }
  | { id: "grand" | "no_grand" | "tichu" | "ready" | "exchange" | "pass" | "out"; args: Seat }
  | { id: "deal" | "give" | "receive" | "last"; args: Play }
  | { id: "play" | "bomb"; args: Play & Combination }
  | { id: "wish" | "granted"; args: Seat & { wish: string } }
  | { id: "dog"; args: Seat & { to: number } }
  | { id: "collect" | "dragon"; args: Seat & { to: number; points: number } }
  | { id: "score"; args: Score & { bonuses: number[]; left: string[][] } };

export const SEATS = [0, 1, 2, 3];
export const after = (seat: number, steps: number) => (seat + steps) % 4;
export const teamOf = (seat: number) => seat % 2;
/** The viewer's team first. */
export const teamsFrom = (seat: number | null) => (teamOf(seat ?? 0) ? [1, 0] : [0, 1]);

export const isInPlay = ({ phase }: View) => phase !== "grand" && phase !== "exchange";

/** What a tap on a card is for: the first eight are only looked at, then three are given. */
export function stageOf({ phase, given }: View) {
  if (phase === "grand") return "grand";
  return phase === "exchange" && !given ? "giving" : "holding";
}

/** Changes with the play to beat and with the viewer's hand, but not with a pass. */
export const momentOf = (view: View) =>
  `${stageOf(view)} ${view.hand?.length} ${view.trick.at(-1)?.cards}`;
