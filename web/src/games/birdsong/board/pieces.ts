/** Equal cards are alike to the engine. Here each gets an id, so that the one tapped is what flies. */
import { useMemo, useRef } from "preact/hooks";
import type { Pile } from "../view";
import type { CardName } from "./cards";
import type { Shown } from "./shown";

export interface Piece {
  id: string;
  card: CardName;
}

/** Takes from `pieces` one for each card, where there is one. */
export function match(cards: CardName[], pieces: Piece[]): (Piece | undefined)[] {
  const left = [...pieces];
  return cards.map((card) => {
    const at = left.findIndex((piece) => piece.card === card);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
}

/** When cards leave the hand, those in `picked` go first. */
export function usePieces(view: Shown, picked: string[]) {
  const memory = useRef({ hand: [] as Piece[], serial: 0 }).current;
  const { hand, left } = useMemo(() => {
    const cards = view.hand ?? [];
    const leaving = (piece: Piece) => Number(picked.includes(piece.id));
    const staying = match(
      cards,
      [...memory.hand].sort((a, b) => leaving(a) - leaving(b)),
    );
    const left = memory.hand.filter((piece) => !staying.includes(piece));
    const kept = match(
      cards,
      memory.hand.filter((piece) => staying.includes(piece)),
    );
    memory.hand = cards.map((card, at) => kept[at] ?? { id: `held-${memory.serial++}`, card });
    return { hand: memory.hand, left };
  }, [view.hand?.join()]);

  const mine = (pile?: Pile) => (pile?.seat === view.seat ? left : []);
  return {
    hand,
    top: usePile(view.top, mine(view.top)),
    discarded: usePile(view.thrown, mine(view.thrown)),
  };
}

function usePile(pile: Pile | undefined, fromHand: Piece[]): Piece[] {
  const name = [pile?.seat, pile?.verb, pile?.cards].join();
  return useMemo(() => {
    const cards = pile?.cards ?? [];
    const flown = match(cards, fromHand);
    return cards.map((card, at) => flown[at] ?? { id: `${name} ${at}`, card });
  }, [name]);
}
