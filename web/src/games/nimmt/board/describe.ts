import type { Describe } from "../../../kit/table";
import type { View } from "../view";

export const describe: Describe<View> = (move, _, t) => {
  const [verb, subject] = move.split(" ");
  return { name: t(verb === "take" ? "advice.take" : `confirm.${verb}`, { subject }) };
};
