import type { Translate } from "../../../i18n/texts";
import { effectsOf, nameOf as nameOfSet, sourceOf } from "../design/words";
import type { Design } from "../view";
import type { Move } from "./moves";

const PLAIN_VERBS = ["open", "perch", "sing", "chant", "dance", "discard"];

const danced = ({ cards }: Move) => cards.at(-1);

export const isSet = ({ verb }: { verb: string }) => !PLAIN_VERBS.includes(verb);

export function nameOf(move: Move, design: Design | null, t: Translate): string {
  if (isSet(move)) return nameOfSet(move.verb, design, t);
  return t(`meaning.${move.verb}`, { count: move.detail, card: danced(move) });
}

/** The hand limit is left out, as its own chip shows each change. */
export function effectsOfSet(id: string, design: Design, t: Translate): string {
  const all = sourceOf(id, design)?.effects ?? [];
  const others = all.filter((effect) => effect.do !== "move_limit");
  return effectsOf(others.length ? others : all, design, t);
}

export function effectOf(move: Move, design: Design, t: Translate): string {
  if (isSet(move)) return effectsOfSet(move.verb, design, t);
  return t(`picked.${move.verb === "dance" ? danced(move) : move.verb}`, { count: move.detail });
}
