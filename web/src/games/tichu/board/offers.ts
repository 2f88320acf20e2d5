import { playOf } from "./cards";

export interface Offers {
  /** For each legal set of cards, as `playOf` spells it: its one or two readings, without a wish. */
  readings: Map<string, string[]>;
  /** The cards that are part of some legal play. */
  usable: Set<string>;
  /** The seats that may be given the Dragon's trick. */
  takers: number[];
  /** There is a move that is neither a play nor a call. */
  canWait: boolean;
}

export function offersIn(legal: string[]): Offers {
  const offers: Offers = {
    readings: new Map(),
    usable: new Set(),
    takers: legal.filter((move) => move.startsWith("collect ")).map((move) => Number(move.at(-1))),
    canWait: legal.some((move) => move === "pass" || move.startsWith("collect")),
  };
  for (const move of legal) {
    if (!move.startsWith("play") || move.includes("wish")) continue;
    const cards = move.replace(/=\w+/, "").split(" ").slice(1);
    const key = playOf(cards);
    offers.readings.set(key, [...(offers.readings.get(key) ?? []), move]);
    for (const card of cards) offers.usable.add(card);
  }
  return offers;
}

/** The rank that a reading declares for the Phoenix. */
export const declared = (reading: string) => reading.split("=")[1] ?? "";
