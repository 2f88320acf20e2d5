/** What is printed on each card, from the engine's own table. */
import table from "../../../../../src/hoitoi/games/dominion/cards.csv?raw";

export const BONUSES = ["cards", "actions", "buys", "coins"] as const;
export type Bonus = (typeof BONUSES)[number];

export interface Facts extends Record<Bonus, number> {
  cost: number;
  types: string[];
  edition: string;
  points: number;
}

const FACTS = new Map(
  table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => {
      const [name = "", cost, types = "", edition = "", ...numbers] = line.split(",");
      const [cards = 0, actions = 0, buys = 0, coins = 0, points = 0] = numbers.map(Number);
      const printed = { cards, actions, buys, coins, points };
      return [name, { cost: Number(cost), types: types.split(" "), edition, ...printed }];
    }),
);

export const ALL_CARDS = [...FACTS.keys()];
export const facts = (card: string) => FACTS.get(card) as Facts;
export const isCard = (word: string) => FACTS.has(word);
export const is = (type: string, card: string) => facts(card).types.includes(type);

/** The type that gives a card its colour. */
export const colourOf = (card: string) => facts(card).types.at(-1);

const rank = (card: string) => (is("action", card) ? 0 : is("treasure", card) ? 1 : 2);

/** Actions, then Treasures, then the rest; the dearest first. */
export const inHandOrder = (cards: string[]) =>
  [...cards].sort((a, b) => rank(a) - rank(b) || ALL_CARDS.indexOf(b) - ALL_CARDS.indexOf(a));

/** As the engine lists them. */
export const inTableOrder = (cards: string[]) =>
  [...cards].sort((a, b) => ALL_CARDS.indexOf(a) - ALL_CARDS.indexOf(b));
