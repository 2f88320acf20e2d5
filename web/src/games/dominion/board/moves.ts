/** Reading the notation of moves. */

import { facts, is, isCard } from "./cards";

export const TREASURES = "play treasures";

export const cardOf = (move: string) => move.split(" ").find(isCard);

/** The move's verb, or all its words if it names neither a card nor a number. */
export const wordOf = (move: string) =>
  cardOf(move) || /\d/.test(move) ? (move.split(" ")[0] as string) : move.replace(" ", "_");

const playable = (legal: string[]) =>
  legal.flatMap((move) => (move.startsWith("play") && cardOf(move)) || []);

export const playableActions = (legal: string[]) =>
  playable(legal).filter((card) => is("action", card));

/** The Treasures that can be played, but not by the button that plays the rest. */
export const playableSingly = (legal: string[]) =>
  playable(legal).filter((card) => facts(card).played_singly);
