import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../../kit/table";
import { cardsOf, EVENTS, isDiscarding, type View } from "./view";

/** The card that is picked out in the hand: an event to aim, or any card to discard. */
export function usePickedCard(view: View) {
  const { move } = useTable();
  const [card, pick] = useState<string | null>(null);
  const isEvent = EVENTS.includes(card ?? "");
  const held = cardsOf(view, view.seat ?? -1).includes(card ?? "");
  const picked = held && (isEvent || isDiscarding(view)) ? card : null;
  useLayoutEffect(() => void (picked || pick(null)), [card, picked]);

  // Once the game goes on, by Take back too, a card that stayed up would stop it again.
  const holding = view.phase === "wait" && view.mover === view.seat;
  useLayoutEffect(() => (holding ? () => pick(null) : undefined), [holding]);

  return {
    picked,
    aiming: isEvent ? picked : null,
    pick,
    putDown() {
      pick(null);
      if (holding) move("continue");
    },
  };
}
