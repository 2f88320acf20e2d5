import type { Describe } from "../../../kit/table";
import type { Shown } from "./shown";

export const describe: Describe<Shown> = (move, _, t) => {
  const [verb, subject] = move.split(" ");
  return { name: t(verb === "take" ? "advice.take" : `confirm.${verb}`, { subject }) };
};
