import type { Translate } from "../../../i18n/texts";
import { nearest } from "../../../kit/camera";
import type { Describe } from "../../../kit/table";
import { TARGETS, type Target } from "./aim";
import { CITIES, printedCost } from "./geography";
import type { Shown } from "./shown";

export function nameOf(target: Target, t: Translate): string {
  const near = nearest(target, CITIES)?.id;
  const cost = printedCost(target.id);
  if (cost) return t("target.line", { cost, near });
  return t(near === target.id ? "target.city" : "target.point", { near });
}

export const describe: Describe<Shown> = (move, { phase, budget }, t) => {
  const target = TARGETS[phase].find((each) => each.move === move);
  return { name: target ? nameOf(target, t) : t(budget === 1 ? "advice.stop" : "button.pass") };
};
