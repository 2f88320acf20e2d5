/** What is printed on each card, from the engine's own definitions (its `reference.py`). */

export const BONUSES = ["cards", "actions", "buys", "coins"] as const;
export type Bonus = (typeof BONUSES)[number];
export type Bonuses = Record<Bonus, number>;

export interface Facts extends Bonuses {
  number: number;
  cost: number;
  types: string[];
  /** `basic` for the piles that are no part of a kingdom. */
  set: string;
  edition: string;
  points: number;
  /** What a Duration brings as its owner's next turn starts. */
  next: Bonuses;
  /** Treasures leaves it in the hand. */
  played_singly?: boolean;
  /** It works on the Treasures that are still in the hand. */
  played_first?: boolean;
  has_mat?: boolean;
  /** A Reaction that its owner is asked about. */
  may_be_declined?: boolean;
  /** Whether it is worth playing depends on the rest of the hand. */
  often_kept?: boolean;
  /** Whoever gains it loses cards that they have in play. */
  trashes_on_gain?: boolean;
}

/** It leaves out whatever is 0 or usual. */
interface Reference {
  cards: Record<string, Pick<Facts, "types" | "set"> & { now?: Bonuses; next?: Bonuses }>;
  kingdoms: Record<string, string[]>;
}

const NONE: Bonuses = { cards: 0, actions: 0, buys: 0, coins: 0 };
const USUAL = { number: 0, cost: 0, edition: "both", points: 0, ...NONE };

const FACTS = new Map<string, Facts>();
/** The recommended kingdoms' cards. */
export const KINGDOMS = new Map<string, string[]>();

/** The shell calls this before it draws anything. Until then there are no cards. */
export function learn({ cards, kingdoms }: Reference): void {
  for (const [card, { now, next, ...rest }] of Object.entries(cards)) {
    FACTS.set(card, { ...USUAL, ...rest, ...now, next: { ...NONE, ...next } });
  }
  for (const [name, kingdom] of Object.entries(kingdoms)) KINGDOMS.set(name, kingdom);
}

export const allCards = () => [...FACTS.keys()];
export const facts = (card: string) => FACTS.get(card) as Facts;
export const isCard = (word: string) => FACTS.has(word);
export const is = (type: string, card: string) => facts(card).types.includes(type);

/** The classes that colour a card. Action gives way to any type but Victory, as on the table. */
export function coloursOf(card: string, types = facts(card).types): string {
  const isPlain = types.length === 1 || types.includes("victory");
  const colours = types.filter((type) => isPlain || type !== "action");
  return `is-${colours[0]} and-${colours.at(-1)}`;
}

export function counted(cards: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const card of cards) counts[card] = (counts[card] ?? 0) + 1;
  return counts;
}

const rank = (card: string) => (is("action", card) ? 0 : is("treasure", card) ? 1 : 2);
const byNumber = (a: string, b: string) => facts(a).number - facts(b).number;
const byCost = (a: string, b: string) => facts(a).cost - facts(b).cost || byNumber(a, b);

/** Actions, then Treasures, then the rest; the dearest first. */
export const inHandOrder = (cards: string[]) =>
  [...cards].sort((a, b) => rank(a) - rank(b) || byCost(b, a));

/** The cheapest first. */
export const inCostOrder = (cards: string[]) => [...cards].sort(byCost);

/** As the engine lists them. */
export const inTableOrder = (cards: string[]) => [...cards].sort(byNumber);
