export interface Piece {
  card: string;
  id: string;
  copies: number;
}

/**
 * Names a seat's cards by counting each kind, from one place to the next. Places are asked for in
 * a fixed order, so a card that moves to an earlier place keeps its name, and glides there.
 */
export function namer(seat: number | null) {
  const counted = new Map<string, number>();
  return (cards: string[], stackAbove = Number.POSITIVE_INFINITY): Piece[] => {
    const pieces: Piece[] = [];
    for (const card of cards) {
      counted.set(card, (counted.get(card) ?? 0) + 1);
      const under = cards.length > stackAbove && pieces.at(-1)?.card === card && pieces.pop();
      const copies = under ? under.copies + 1 : 1;
      pieces.push({ card, id: `${seat}-${card}-${counted.get(card)}`, copies });
    }
    return pieces;
  };
}
