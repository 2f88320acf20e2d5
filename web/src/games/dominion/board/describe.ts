import type { Translate } from "../../../i18n/texts";
import type { Describe } from "../../../kit/table";
import type { Question } from "../view";
import { cardOf, wordOf } from "./moves";
import type { Shown } from "./shown";

export function nameOf(move: string, question: Question | null, t: Translate): string {
  const word = wordOf(move);
  const keys = [`do.${question?.card}.${word}`, `advice.${word}`, `do.${word}`];
  return t(keys.find(t.has) ?? move, { card: cardOf(move) });
}

export const describe: Describe<Shown> = (move, { question, seat }, t) => {
  const words = nameOf(move, question, t);
  if (!question || question.seat !== seat) return { name: words };
  const { target } = question;
  const name = t("ask.card", { card: question.card, question: words });
  if (target === seat) return { name };
  // Both of Spy's answers are about the same card, so a ring would not tell them apart.
  const marks = question.verb === null ? [move] : [move, `seat-${target}`];
  return { name: t("advice.target", { name, target }), marks };
};
