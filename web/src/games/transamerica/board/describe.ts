import type { Translate } from "../../../i18n/texts";
import { nearest } from "../../../kit/camera";
import type { Describe } from "../../../kit/table";
import type { View } from "../view";
import { TARGETS, type Target } from "./aim";
import { CITIES, costOf } from "./geography";

export function nameOf(target: Target, t: Translate): string {
  const near = nearest(target, CITIES)?.id;
  const cost = costOf([target.id]);
  if (cost) return t("target.line", { cost, near });
  return t(near === target.id ? "target.city" : "target.point", { near });
}

export const describe: Describe<View> = (move, { phase, budget }, t) => {
  const target = TARGETS[phase].find((each) => each.move === move);
  return { name: target ? nameOf(target, t) : t(budget === 1 ? "advice.stop" : "button.pass") };
};
