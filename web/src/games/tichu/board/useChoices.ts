/** What a player has done with their cards short of a move: their order, the pick and the gifts. */
import { useState } from "preact/hooks";
import { withAt, without } from "../../../kit/lists";
import { useRemembered } from "../../../kit/useRemembered";
import { firstEmpty, type Gifts, NO_GIFTS } from "./Exchange";
import { type Shown, stageOf } from "./shown";

interface Kept {
  round: number;
  order: string[];
  /** The order that Sort put away. */
  unsorted: string[];
  picked: string[];
  /** A pick is for the stage of the round in which it was made. */
  pickedIn: string;
  gifts: Gifts;
}

const NOTHING = { order: [], unsorted: [], picked: [], pickedIn: "", gifts: NO_GIFTS };

/** Lasts for the round, through a reload and through the cover of a shared device. */
function useKept({ round }: Shown): [Kept, (change: Partial<Kept>) => void] {
  const [stored, store] = useRemembered<Kept>("hand");
  const kept = stored?.round === round ? stored : { ...NOTHING, round };
  return [kept, (change) => store({ ...kept, ...change })];
}

/** The player's own order, into which new cards sort themselves. */
function arranged(hand: string[], order: string[]): string[] {
  const cards = order.filter((card) => hand.includes(card));
  hand.forEach((card, index) => {
    if (!cards.includes(card)) cards.splice(cards.indexOf(hand[index - 1] ?? "") + 1, 0, card);
  });
  return cards;
}

export type Choices = ReturnType<typeof useChoices>;

export function useChoices(view: Shown, hand: string[]) {
  const [kept, keep] = useKept(view);
  const [reopened, setReopened] = useState<number | undefined>();
  const stage = stageOf(view);
  const cards = arranged(hand, kept.order);
  const picked = kept.pickedIn === stage ? cards.filter((card) => kept.picked.includes(card)) : [];
  // An agreed undo can deal the round afresh.
  const gifts = kept.gifts.map((card) => (card && hand.includes(card) ? card : null));
  const nextGift = reopened ?? firstEmpty(gifts);
  const pick = (cards: string[]) => keep({ picked: cards, pickedIn: stage });
  return {
    cards,
    picked,
    gifts,
    /** The place that the next card goes to. */
    nextGift,
    canUnsort: !kept.order.length && kept.unsorted.length > 0,
    toggle: (card: string) =>
      pick(picked.includes(card) ? without(picked, [card]) : [...picked, card]),
    clear: () => pick([]),
    arrange: (order: string[]) => keep({ order }),
    group: () => keep({ order: [...picked, ...without(cards, picked)], picked: [] }),
    toggleSort: () => keep({ order: kept.order.length ? [] : kept.unsorted, unsorted: kept.order }),
    putGift(place: number, card: string | null) {
      keep({ gifts: withAt(gifts, place, card) });
      setReopened(card ? undefined : place);
    },
  };
}
