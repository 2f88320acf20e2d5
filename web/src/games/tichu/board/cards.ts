/** A card is its name in notation, such as "10g" or "dragon". */

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"];
const FACES = ["dog", "mahjong", ...RANKS, "phoenix", "dragon"];

export const isSpecial = (card: string) => FACES.includes(card);
export const faceOf = (card: string) => (isSpecial(card) ? card : card.slice(0, -1));
export const suitOf = (card: string) => card.slice(-1);

const suitOrder = (card: string) => (isSpecial(card) ? 0 : "gsbr".indexOf(suitOf(card)));
const order = (card: string) => FACES.indexOf(faceOf(card)) * 4 + suitOrder(card);
export const sorted = (cards: string[]) => [...cards].sort((a, b) => order(a) - order(b));
export const playOf = (cards: string[]) => `play ${sorted(cards).join(" ")}`;
