/** The shapes that the engine sends. docs/games/pandemic.md describes them. */

export const COLOURS = ["blue", "yellow", "black", "red"] as const;
export type Colour = (typeof COLOURS)[number];
export type Cubes = Partial<Record<Colour, number>>;

export const EVENTS = ["silent_night", "airlift", "immunity", "forecast", "free_lab"];
export const ACTIONS_A_TURN = 4;
export const MOST_OUTBREAKS = 8;
export const FULL = 3;

/** What stands on the map. */
export interface Pieces {
  roles: string[];
  pawns: string[];
  labs: string[];
  cubes: Record<string, Cubes>;
  quarantined: string[];
}

type Step = "actions" | "epidemic" | "between" | "infect";

export interface View extends Pieces {
  seat: number | null;
  is_over: boolean;
  options: { epidemics: number; hand_limit: number; look: string; engineer_flight: boolean };
  turn: number;
  current: number;
  mover: number;
  step: Step;
  phase: Step | "discard" | "forecast" | "request" | "wait";
  actions_left: number;
  turned: number;
  request: { seat: number; move: string } | null;
  declined: [seat: number, topic: string][];
  event_possible: boolean;
  ending: string | null;
  supply: Record<Colour, number>;
  cured: Colour[];
  eradicated: Colour[];
  outbreaks: number;
  epidemics: number;
  rate: number;
  silent_night: boolean;
  open_hands: boolean;
  hands: string[][];
  hand_sizes: number[];
  stored: string | null;
  spent: string[];
  deck: number;
  piles: { cards: number; epidemic: boolean }[];
  turns_left: number;
  discards: string[];
  infection_deck: number;
  layers: { first: number; last: number; cards: string[] }[];
  forecast: string[] | null;
  infection_discards: string[];
  immune: string[];
}

type Sick = { city: string; colour: Colour };

export type Event =
  | { id: "turn" | "pass"; args: { seat: number } }
  | {
      id: "move" | "dispatch";
      args: { seat: number; pawn: number; way: string; city: string; card: string | null };
    }
  | { id: "treat" | "clear" | "infect"; args: Sick & { cubes: number } }
  | { id: "build"; args: { seat: number; city: string; card: string | null } }
  | { id: "unbuild" | "immune" | "spared" | "overflow"; args: { city: string } }
  | { id: "cure"; args: { seat: number; colour: Colour; cards: string[] } }
  | { id: "eradicate"; args: { colour: Colour } }
  | { id: "share"; args: { giver: number; taker: number; card: string } }
  | { id: "retrieve" | "discard" | "play"; args: { seat: number; card: string } }
  | { id: "draw"; args: { seat: number; epidemics: number } }
  | { id: "keep"; args: { seat: number; cards: string[] } }
  | { id: "epidemic"; args: { number: number; rate: number } }
  | { id: "outbreak"; args: Sick & { count: number; reached: string[] } }
  | { id: "lost"; args: { why: string } }
  | { id: "reshuffle" | "silent" | "won"; args: Record<never, never> };

/** A seat's cards, with the event that the planner keeps beside the hand. */
export function cardsOf(view: View, seat: number): string[] {
  const stored = view.stored && view.roles[seat] === "planner" ? [view.stored] : [];
  return [...(view.hands[seat] ?? []), ...stored];
}

/** From the start of the seat's turn until it draws. */
export const isActing = ({ seat, current, step, is_over }: View) =>
  seat === current && step === "actions" && !is_over;

export const isDiscarding = ({ seat, mover, phase, is_over }: View) =>
  seat === mover && phase === "discard" && !is_over;

export const verbOf = (move: string) => move.split(" ")[0] ?? "";

export const withVerb = (moves: string[], ...verbs: string[]) =>
  moves.filter((move) => verbs.includes(verbOf(move)));
