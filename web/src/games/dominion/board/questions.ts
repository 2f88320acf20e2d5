/** What the board makes of each kind of question. It never asks which card is asking. */

import type { Question } from "../view";
import { type Shown, seatOf } from "./shown";

/** The question that this view's seat has yet to answer. Everyone passes a card at once. */
export function questionFor(view: Shown): Question | null {
  const { question, seat } = view;
  if (question?.verb !== "pass" || seat === null) return question?.seat === seat ? question : null;
  const { hand_size, is_passing } = seatOf(view, seat);
  return hand_size && !is_passing ? question : null;
}

/** Where a question is answered. All but the first three lie in the middle of the table. */
export type Way =
  "hand" | "supply" | "buttons" | "cards" | "order" | "fates" | "branches" | "depth";

const WAYS: Record<Exclude<Question["kind"], "pick">, Way> = {
  react: "buttons",
  fate: "buttons",
  gained: "buttons",
  order: "cards",
  sort: "fates",
  branch: "branches",
  depth: "depth",
};

export function wayOf({ kind, zone, verb, stop, limit }: Question): Way {
  if (kind !== "pick") return WAYS[kind];
  if (zone === "hand" || zone === "supply") return zone;
  return verb === "topdeck" && stop === "never" && limit > 1 ? "order" : "cards";
}

export const isInTheMiddle = (question: Question) =>
  !["hand", "supply", "buttons"].includes(wayOf(question));

/** What a tap on a hand card does. Null while the question is about other cards. */
export function handVerbOf(question: Question | null): string | null {
  if (!question) return "play";
  return question.zone === "hand" ? question.verb : null;
}

/** What a tap on a pile leads to. Null while the question is about other cards. */
export function pileVerbOf(question: Question | null): string | null {
  if (!question) return "buy";
  return question.zone === "supply" ? question.verb : null;
}

/** What a tap on a card in the middle does. */
export const offerVerbOf = ({ verb }: Question) => verb ?? "resolve";

/** The cards that are laid out in the middle, with those that have been picked. */
export function offered(view: Shown, { kind, zone, target, fits }: Question): string[] {
  const fitting = (cards: string[]) => cards.filter((card) => fits?.includes(card) ?? true);
  if (kind === "order") return view.due.flatMap(({ run }) => run.card ?? []);
  if (zone === "discard" || zone === "looking") return view[zone] ?? [];
  if (zone === "trash") return fitting(view.loot.length ? view.loot : view.trash);
  return zone === "play" ? fitting(view.in_play) : seatOf(view, target).aside;
}

/** Stays the same while the seat goes through its turn, or picks cards for one question. */
export function questionName(view: Shown, question: Question | null): string {
  const { seat, seats, in_play, pending, due } = view;
  if (!question) return `${seat} turn ${seats[seat ?? -1]?.turns} ${isOwnExtraTurn(view)}`;
  const { card, kind, verb, target } = question;
  return [seat, card, kind, verb, target, in_play.length, pending.length, due.length].join(" ");
}

const isOwnExtraTurn = (view: Shown) => view.is_extra_turn && view.mover === view.seat;
