import type { Translate } from "../../../i18n/texts";
import type { Describe } from "../../../kit/table";
import type { Question } from "../view";
import { cardOf, wordOf } from "./moves";
import { questionFor, wayOf } from "./questions";
import type { Shown } from "./shown";

/** The words of the card that asks, or else those for its kind of question, or the `usual`. */
function inWords(move: string, question: Question | null, usual: string[], t: Translate): string {
  const word = wordOf(move);
  const { count } = question?.branches.find((each) => move === `choose ${each.word}`) ?? {};
  if (count) return t(`bonus.${move.split(" ")[1]}`, { count });
  const keys = [`do.${question?.card}`, ...usual].map((start) => `${start}.${word}`);
  return t(keys.find(t.has) ?? move, { card: cardOf(move), depth: Number(move.split(" ")[1]) });
}

/** Short, for a button under its question. */
export const labelOf = (move: string, question: Question, t: Translate) =>
  inWords(move, question, [`do.${question.kind}`, "do"], t);

/** In full, for a hint or a tap that waits. */
export const nameOf = (move: string, question: Question | null, t: Translate) =>
  inWords(move, question, [`advice.${question && wayOf(question)}`, "advice", "do"], t);

export const describe: Describe<Shown> = (move, view, t) => {
  const question = questionFor(view);
  const words = nameOf(move, question, t);
  if (!question) return { name: words };
  const { target, verb } = question;
  const name = t("ask.card", { card: question.card, question: words });
  if (target === view.seat || verb === "pass") return { name };
  // Both of Spy's answers are about the same card, so a ring would not tell them apart.
  const marks = verb === null ? [move] : [move, `seat-${target}`];
  return { name: t("advice.target", { name, target }), marks };
};
