import type { Translate } from "../../../i18n/texts";
import { hasPoints, minus } from "../design/words";
import type { View } from "../view";

/** As players say it: points where the design has them, and otherwise the cards that were left. */
export const figureOf = (score: number, { design }: View) =>
  minus(hasPoints(design) ? score : Math.abs(score));

export const shownScore = (score: number, view: View, t: Translate) =>
  hasPoints(view.design)
    ? t("score.points", { score: minus(score), count: Math.abs(score) })
    : Math.abs(score);
