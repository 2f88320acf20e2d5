import { numbered } from "../../../kit/Mark";
import type { Describe } from "../../../kit/table";
import type { View } from "../view";
import { CAST, type Name } from "./cast";
import { usesOf } from "./uses";

export const describe: Describe<View> = (move, _, t) => {
  const [verb = "", ...words] = move.split(" ");
  if (verb === "roll" || verb === "pass") return { name: t(`advice.${verb}`) };
  if (verb === "buy") return { name: t("advice.buy", { name: words[0] }) };
  if (verb === "keep") return { name: t("advice.keep", { dice: words }), marks: numbered(words) };
  const { old = [], new: faces = [] } = usesOf(verb as Name, [move])[0] ?? {};
  const rolls = CAST[verb as Name].power.includes("↻");
  const altering = faces.length ? "change" : rolls ? "reroll" : "raise";
  const use = old.length ? altering : faces.length ? "bring_face" : "bring";
  return {
    name: t(`advice.${use}`, { name: verb, old, faces }),
    marks: [move, verb, ...numbered(old)],
  };
};
