/** Legal moves that a player seldom means, and is asked about first. */

import { playOf } from "./cards";
import { after, type Shown } from "./shown";

/** Each has the texts `loss.<id>.title`, `loss.<id>` and `loss.<id>.yes`. */
export type Loss = "own_play" | "partners_play" | "partners_call" | "pass";

/** The bomb that is just these cards. */
export const bombOf = (view: Shown, cards: string[]) =>
  view.bombs.find((bomb) => playOf(bomb.cards) === playOf(cards));

const overlap = (some: string[], others: string[]) => others.some((card) => some.includes(card));

/** Parting with these cards spoils a bomb without throwing it. A long flush can spare an end. */
export function breaksBomb(view: Shown, cards: string[]): boolean {
  if (bombOf(view, cards)) return false;
  const { bombs } = view;
  const left = bombs.filter((bomb) => !overlap(cards, bomb.cards)).flatMap((bomb) => bomb.cards);
  return bombs.some((bomb) => !overlap(left, bomb.cards));
}

export function lossIn(view: Shown, cards: string[]): Loss | null {
  const seat = view.seat ?? 0;
  const partner = after(seat, 2);
  if (cards.length === view.hand?.length) {
    const atStake = view.calls[partner] && view.call_outcomes[partner] === "open";
    return atStake && !view.calls[seat] ? "partners_call" : null;
  }
  const owner = bombOf(view, cards) && view.trick.at(-1)?.seat;
  return owner === seat ? "own_play" : owner === partner ? "partners_play" : null;
}
