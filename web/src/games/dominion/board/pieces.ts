export interface Piece {
  card: string;
  id: string;
  copies: number;
}

/**
 * Names a seat's cards by counting each kind, from one place to the next. Places are asked for in
 * a fixed order, so a card that moves to an earlier place keeps its name, and glides there.
 * Neighbours of a kind are stacked if there are more than `stackAbove` cards. A stack has the name
 * of the card that is the next to leave it, or else of the last to join it.
 */
export function namer(seat: number | null) {
  const counted = new Map<string, number>();
  return (cards: string[], stackAbove: number, top: "leaving" | "joining"): Piece[] => {
    const pieces: Piece[] = [];
    for (const card of cards) {
      counted.set(card, (counted.get(card) ?? 0) + 1);
      const under = cards.length > stackAbove && pieces.at(-1)?.card === card && pieces.pop();
      const id = under && top === "leaving" ? under.id : `${seat}-${card}-${counted.get(card)}`;
      pieces.push({ card, id, copies: under ? under.copies + 1 : 1 });
    }
    return pieces;
  };
}
