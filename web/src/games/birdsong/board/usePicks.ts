import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../../../kit/table";
import { useRemembered } from "../../../kit/useRemembered";
import type { CardName } from "./cards";
import { choicesOfCards, type Move } from "./moves";
import { match, type Piece, usePieces } from "./pieces";
import type { Shown } from "./shown";

interface Picks {
  pieces: Piece[];
  /** The question at which they were last touched. */
  turn: string | null;
  /** They have been played, and are picked only until the table has moved on. */
  spent?: boolean;
}

/**
 * The pieces, and which of the hand are picked. Cards can be picked ahead of one's turn. Those for
 * a discard are apart from those to play, so that neither is ever taken for the other.
 */
export function usePicks(view: Shown, moves: Move[]) {
  const { turn, legal, sending } = useTable();
  const discarding = view.phase === "discard" && !!view.owed[view.seat ?? -1];
  const [stored, store] = useRemembered<Picks>(discarding ? "discard" : "play");
  const leaving = useRef<string[]>([]);
  const pieces = usePieces(view, leaving.current);

  const among = (cards: CardName[]) => match(cards, pieces.hand).flatMap((piece) => piece ?? []);
  const current = stored?.turn === turn;
  const lasts = stored && !stored.spent && stored.pieces.length > 0;
  // The only cards that can be played come ready picked, so that one tap plays them.
  const [only, other] = choicesOfCards(moves);
  const ready = only && !other && !legal.includes("perch") ? among(only) : [];
  const picked = stored && (current || lasts) ? find(stored.pieces, pieces.hand) : ready;
  const pick = (next: Piece[]) => sending || store({ pieces: next, turn });
  // A hint makes moves too, and so does the board. A perch that is forced changes no plan.
  useLayoutEffect(() => {
    if (sending && stored && view.forced !== "perch") store({ ...stored, spent: true });
  }, [sending]);
  return {
    ...pieces,
    discarding,
    picked,
    toggle: (piece: Piece) =>
      pick(picked.includes(piece) ? picked.filter((each) => each !== piece) : [...picked, piece]),
    pickCards: (cards: CardName[]) => pick(among(cards)),
    spend() {
      leaving.current = picked.map(({ id }) => id);
      store({ pieces: picked, turn, spent: true });
    },
  };
}

/** In the hand's order. A reload names the pieces afresh, and then any like card will do. */
function find(wanted: Piece[], hand: Piece[]): Piece[] {
  const same = (piece: Piece) => Number(wanted.some(({ id }) => id === piece.id));
  const found = match(
    wanted.map(({ card }) => card),
    [...hand].sort((a, b) => same(b) - same(a)),
  );
  return hand.filter((piece) => found.includes(piece));
}
