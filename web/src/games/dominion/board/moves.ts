/** Reading the notation of moves, and what the cards ask for. */

import type { Question, View } from "../view";
import { is, isCard } from "./cards";

export const TREASURES = "play treasures";

/** The cards that ask for cards from the hand, and what is done with those. */
const FROM_HAND: Record<string, string> = {
  cellar: "discard",
  militia: "discard",
  poacher: "discard",
  chapel: "trash",
  moneylender: "trash",
  remodel: "trash",
  mine: "trash",
  bureaucrat: "topdeck",
  artisan: "topdeck",
  throne_room: "play",
};

/** The cards that ask about cards which are neither in the hand nor in the supply. */
export const OFFERING = new Set(["harbinger", "bandit", "thief", "sentry"]);

export const cardOf = (move: string) => move.split(" ").find(isCard);

/** The move's verb, or all its words if it names no card. */
export const wordOf = (move: string) =>
  cardOf(move) ? move.split(" ")[0] : move.replace(" ", "_");

/** What a tap on a hand card does. Null while the question is about other cards. */
export function handVerbOf(question: Question | null): string | null {
  if (!question) return "play";
  return (!question.gaining && FROM_HAND[question.card]) || null;
}

/** What a tap on a pile leads to. Null while the question is about other cards. */
export function pileVerbOf(question: Question | null): "buy" | "gain" | null {
  if (!question) return "buy";
  return question.gaining && !OFFERING.has(question.card) ? "gain" : null;
}

export const playableActions = (legal: string[]) =>
  legal.flatMap((move) => {
    const card = cardOf(move);
    return card && move.startsWith("play") && is("action", card) ? [card] : [];
  });

/** Stays the same while the seat goes through its turn, or picks cards for one question. */
export function questionName(view: View, question: Question | null): string {
  const { seat, seats, in_play, pending } = view;
  if (!question) return `${seat} turn ${seats[seat ?? -1]?.turns}`;
  const { card, gaining, target } = question;
  return [seat, card, gaining, target, in_play.length, pending.length].join(" ");
}
