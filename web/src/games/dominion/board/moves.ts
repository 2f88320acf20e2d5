/** Reading the notation of moves, and what a question makes of a tap. */

import type { Question } from "../view";
import { is, isCard } from "./cards";
import type { Shown } from "./shown";

export const TREASURES = "play treasures";

export const cardOf = (move: string) => move.split(" ").find(isCard);

/** The move's verb, or all its words if it names no card. */
export const wordOf = (move: string) =>
  cardOf(move) ? move.split(" ")[0] : move.replace(" ", "_");

/** What a tap on a hand card does. Null while the question is about other cards. */
export function handVerbOf(question: Question | null): string | null {
  if (!question) return "play";
  return question.zone === "hand" ? question.verb : null;
}

/** What a tap on a pile leads to. Null while the question is about other cards. */
export function pileVerbOf(question: Question | null): "buy" | "gain" | null {
  if (!question) return "buy";
  return question.zone === "supply" ? "gain" : null;
}

/** Whether its cards, which are neither in the hand nor in the supply, are laid out to be tapped. */
export const offersCards = ({ zone, verb }: Question) =>
  zone === "looking" || (verb !== null && zone !== "hand" && zone !== "supply");

export const playableActions = (legal: string[]) =>
  legal.flatMap((move) => {
    const card = cardOf(move);
    return card && move.startsWith("play") && is("action", card) ? [card] : [];
  });

/** Stays the same while the seat goes through its turn, or picks cards for one question. */
export function questionName(view: Shown, question: Question | null): string {
  const { seat, seats, in_play, pending } = view;
  if (!question) return `${seat} turn ${seats[seat ?? -1]?.turns}`;
  const { card, gaining, target } = question;
  return [seat, card, gaining, target, in_play.length, pending.length].join(" ");
}
