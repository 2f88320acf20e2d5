import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../../kit/table";
import { cardsOf, EVENTS, isDiscarding, type Shown } from "./shown";

/** The card that is picked out in the hand: an event to aim, or any card to discard. */
export function usePickedCard(view: Shown) {
  const { move } = useTable();
  const [card, pick] = useState<string | null>(null);
  const isEvent = EVENTS.includes(card ?? "");
  const held = cardsOf(view, view.seat ?? -1).includes(card ?? "");
  // Once the game goes on, by Take back too, a card that stayed up would stop it again.
  const holding = view.phase === "wait" && view.mover === view.seat;
  const wasHolding = useRef(false);
  const released = wasHolding.current && !holding;
  const picked = held && !released && (isEvent || isDiscarding(view)) ? card : null;
  useLayoutEffect(() => {
    wasHolding.current = holding;
    if (!picked) pick(null);
  });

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
