export const CARDS = [
  "bird",
  "ten",
  "hundred",
  "thousand",
  "myriad",
  "flower",
  "wind",
  "moon",
] as const;
export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;

export type CardName = (typeof CARDS)[number];
export type Season = (typeof SEASONS)[number];
export type Duty = "open" | "sing" | "chant";

export interface Pile {
  seat: number;
  verb: string;
  cards: CardName[];
}

/** As in docs/games/birdsong.md, and `discarded` and `flights`, which only frames have. */
export interface View {
  seat: number | null;
  players: number;
  options: {
    mode: string;
    restart: boolean;
    banned: string[];
    medley: boolean;
    two_swallows: boolean;
    spring_snow: "off" | "own_turn" | "every_play";
    recite: "full" | "short";
  };
  is_over: boolean;
  phase: "play" | "discard";
  round: number;
  season: Season | null;
  opener: number;
  mover: number;
  has_moved: boolean;
  count: number;
  duty: Duty;
  limit: number | null;
  perches: number;
  top: Pile;
  last_verbs: (string | null)[];
  hand: CardName[] | null;
  hand_sizes: number[];
  known: CardName[];
  forced: string | null;
  giveaways: Record<string, number[]>;
  bird_worth: number;
  owed: number[];
  bound: string[][];
  own_seasons: Season[][][];
  deck_size: number;
  dry: boolean;
  gone: Record<CardName, number>;
  sets: string[];
  discarded?: Pile;
  flights?: Flight[];
}

/** Something on its way from an anchor to a seat: a card face down, or a wind or moon. */
export interface Flight {
  id: string;
  from: string;
  to: number;
  card: CardName | null;
}

export interface SpecialSet {
  name: string;
  cards: CardName[];
  limit: number;
  seasonal: boolean;
  names: "nothing" | "count" | "season" | "seat";
}

export interface Reference {
  sets: SpecialSet[];
}

type Cards = { seat: number; cards: CardName[] };

export type Event =
  | { id: "open" | "perch"; args: { seat: number } }
  | { id: "sing" | "chant"; args: Cards & { count: number; duty: Duty } }
  | { id: "flower" | "discard" | "drawn" | "given"; args: Cards }
  | { id: "wind" | "moon"; args: Cards & { target: number } }
  | { id: "set"; args: Cards & { set: string } }
  | { id: "count"; args: { count: number; duty: Duty } }
  | { id: "draw"; args: { seats: number[]; each: number } }
  | { id: "pass"; args: { hand_sizes: number[] } }
  | { id: "bind"; args: { seat: number; set: string } }
  | { id: "follow"; args: { seat: number; seasons: Season[]; turns: number } }
  | { id: "limit"; args: { limit: number } }
  | { id: "season"; args: { season: Season } }
  | { id: "snow" | "restart" | "dry" | "finale" | "out"; args: Record<string, unknown> };

export const sorted = (cards: CardName[]) =>
  [...cards].sort((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));
