import type { Translate } from "../../../i18n/texts";
import type { Move } from "./moves";

const danced = ({ cards }: Move) => cards.at(-1);

export const isSet = (move: Move, t: Translate) => t.has(`set.${move.verb}`);

export function nameOf(move: Move, t: Translate): string {
  const key = `${isSet(move, t) ? "set" : "meaning"}.${move.verb}`;
  return t(key, { count: move.detail, card: danced(move) });
}

export function effectOf(move: Move, t: Translate): string {
  if (isSet(move, t)) return t(`effect.${move.verb}`);
  return t(`picked.${move.verb === "dance" ? danced(move) : move.verb}`, { count: move.detail });
}
