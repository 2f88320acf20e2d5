import { without } from "../../../kit/lists";
import { CARDS, type CardName } from "./cards";

export interface Move {
  notation: string;
  verb: string;
  cards: CardName[];
  /** A phrase's worth, a seat, or what a set names. */
  detail: string | null;
}

/** "bird*2 ten" as three cards. Other words are passed over. */
export const cardsIn = (words: string): CardName[] =>
  words.split(" ").flatMap((word) => {
    const [name, times = 1] = word.split("*");
    return CARDS.filter((card) => card === name).flatMap((card) => Array(Number(times)).fill(card));
  });

export function readMove(notation: string): Move {
  const [verb = "", ...words] = notation.split(" ");
  const detail = words.find((word) => word !== "at" && !cardsIn(word).length) ?? null;
  return { notation, verb, cards: cardsIn(notation), detail };
}

/** Asks the server what some cards would be. */
export function playing(cards: CardName[]): string {
  const counted = [...new Set(cards)].map(
    (card) => `${card}*${cards.filter((each) => each === card).length}`,
  );
  return ["play", ...counted].join(" ");
}

/** The seat at which a move is aimed, if any. */
export const targetOf = ({ notation, detail }: Move) =>
  notation.includes(" at ") ? Number(detail) : null;

export const uses = (move: Move, cards: CardName[]) => !without(cards, move.cards).length;

/** The different choices of cards among the moves, the largest first. */
export function choicesOfCards(moves: Move[]): CardName[][] {
  const different = new Map(moves.map(({ cards }) => [cards.join(), cards]));
  return [...different.values()]
    .filter((cards) => cards.length)
    .sort((a, b) => b.length - a.length);
}
