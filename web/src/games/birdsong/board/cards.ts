import type { Design, NewSeason, Pile } from "../view";

export type CardName = Pile["cards"][number];
export type Season = NewSeason["season"];

/** In the order in which a hand is held. */
export const CARDS: CardName[] = [
  "bird",
  "ten",
  "hundred",
  "thousand",
  "myriad",
  "flower",
  "wind",
  "moon",
];
export const SEASONS: Season[] = ["spring", "summer", "autumn", "winter"];

export const sorted = (cards: CardName[]) =>
  [...cards].sort((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));

/** The game's `reference`. */
export interface Reference {
  /** The owner's. */
  design: Design;
  proposed: Design;
  extras: string[];
}
