import type { Describe } from "../../kit/table";
import { cardOf } from "./useChoice";
import type { View } from "./view";

export const describe: Describe<View> = (move, { question }, t) => {
  const card = cardOf(move);
  const word = card ? move.split(" ")[0] : move.replace(" ", "_");
  const keys = [`do.${question?.card}.${word}`, `advice.${word}`, `do.${word}`];
  const name = t(keys.find(t.has) ?? word ?? "", { card });
  return { name: question ? t("ask.card", { card: question.card, question: name }) : name };
};
