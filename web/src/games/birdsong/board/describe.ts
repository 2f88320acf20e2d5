import { numbered } from "../../../kit/Mark";
import type { Describe } from "../../../kit/table";
import type { View } from "../view";
import { readMove, targetOf } from "./moves";
import { isSet, nameOf } from "./names";

export const describe: Describe<View> = (notation, view, t) => {
  const move = readMove(notation);
  const { verb, cards, detail } = move;
  const kinds = [...new Set(cards)].map((card) => {
    const count = cards.filter((each) => each === card).length;
    return t(`card.${card}`) + (count > 1 ? `×${count}` : "");
  });
  let name = nameOf(move, view.design, t);
  const seat = targetOf(move);
  if (seat !== null) {
    name = t("advice.at", { name, seat });
  } else if (detail !== null && isSet(move)) {
    const named = t(t.has(`season.${detail}`) ? `season.${detail}` : "choose.count", {
      count: detail,
    });
    name = t("advice.naming", { name, named });
  }
  if (cards.length > (verb === "dance" ? 1 : 0)) name = t("advice.with", { name, kinds });
  return {
    name,
    marks: [notation, ...numbered(cards), ...(seat === null ? [] : [`seat-${seat}`])],
  };
};
