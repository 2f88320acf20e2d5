import { useRef } from "preact/hooks";
import { useForcedMove, useTable } from "../../../kit/table";
import { useRemembered } from "../../../kit/useRemembered";
import type { Question } from "../view";
import { facts } from "./cards";
import type { Shown } from "./shown";

/** The same whether or not the card is in hand, so that the wait tells nothing. */
const PAUSE_MS = 400;

export const mayAlwaysDecline = ({ offered_by }: Question) =>
  offered_by.length > 0 && offered_by.every((card) => facts(card).may_be_declined);

/** The Reactions that this seat always declines. `now` is the one that it is about to. */
export function useDeclining(view: Shown, question: Question | null) {
  const { legal, turn } = useTable();
  const [stored, store] = useRemembered<string[]>("declined");
  const cards = stored ?? [];
  const offers = question?.offered_by ?? [];
  const applies = offers.length > 0 && offers.every((card) => cards.includes(card));

  // Only taking a move back brings the very same view again, and the player then wants a say.
  const last = useRef<{ view: string; turn: string | null } | null>(null);
  const isOpen = applies && legal.includes("done");
  const position = isOpen ? JSON.stringify(view) : "";
  const isTakenBack = last.current?.view === position && last.current.turn !== turn;
  if (isOpen && !isTakenBack) last.current = { view: position, turn };
  useForcedMove(isOpen && !isTakenBack ? "done" : null, PAUSE_MS);

  return {
    cards,
    applies,
    now: applies && !isTakenBack ? question?.card : undefined,
    set(changed: string[], declined: boolean) {
      const others = cards.filter((card) => !changed.includes(card));
      store(declined ? [...others, ...changed] : others);
    },
  };
}
