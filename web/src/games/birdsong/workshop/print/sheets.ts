/** Cards laid out on paper. All lengths are in millimetres. */

export const CARD = { width: 63, height: 88 };
export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export const ACROSS = 3;
export const DOWN = 3;

export type Paper = keyof typeof PAPERS;

export interface Sheet<Card> {
  isBack: boolean;
  cards: { card: Card; column: number; row: number }[];
}

/** A sheet is turned over on its long edge, so its backs lie in mirrored columns. */
export function sheetsOf<Card>(cards: Card[], withBacks: boolean): Sheet<Card>[] {
  const each = ACROSS * DOWN;
  return Array.from({ length: Math.ceil(cards.length / each) }).flatMap((_, nth) => {
    const placed = cards
      .slice(nth * each, (nth + 1) * each)
      .map((card, at) => ({ card, column: at % ACROSS, row: Math.floor(at / ACROSS) }));
    const mirrored = placed.map((one) => ({ ...one, column: ACROSS - 1 - one.column }));
    const front = { isBack: false, cards: placed };
    return withBacks ? [front, { isBack: true, cards: mirrored }] : [front];
  });
}

/** The corner of the block of cards, which lies in the middle of the paper. */
export function cornerOn(paper: Paper): { left: number; top: number } {
  const { width, height } = PAPERS[paper];
  return { left: (width - ACROSS * CARD.width) / 2, top: (height - DOWN * CARD.height) / 2 };
}
