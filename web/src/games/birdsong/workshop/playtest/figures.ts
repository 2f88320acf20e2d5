/** A playtest's figures, picked out and named. Whether one differs is the lab's verdict. */
import type { Figure, Progress } from "../../../../api/types";
import type { Translate } from "../../../../i18n/texts";
import { TURNS } from "./usePlaytest";

export interface Row extends Figure {
  id: string;
  name: string;
  isShare: boolean;
}

export const CHOICES = "choices";
export const PERCHES = "share.perching";
export const SKILL = "skill";
export const ENDINGS = ["share.attacked", "share.finale"];
const AVERAGES = [TURNS, CHOICES];

export const textOf = (id: string) => `workshop.figure.${id}`;

export function rowOf({ figures }: Progress, id: string, name: string): Row[] {
  const figure = figures[id];
  return figure ? [{ ...figure, id, name, isShare: !AVERAGES.includes(id) }] : [];
}

export const rowsOf = (progress: Progress, ids: string[], t: Translate) =>
  ids.flatMap((id) => rowOf(progress, id, t(textOf(id))));

export const placesOf = (progress: Progress, players: number, t: Translate) =>
  Array.from({ length: players }, (_, place) =>
    rowOf(
      progress,
      `order_wins.${place}`,
      t(`workshop.place.${place ? "nth" : "first"}`, { number: place + 1 }),
    ),
  ).flat();

/** A share that is not quite none or all never reads as 0% or 100%. */
export function written(value: number, isShare: boolean): string {
  if (!isShare) return value.toFixed(1);
  const percent = 100 * value;
  const isNearAnEnd = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
  return `${percent.toFixed(isNearAnEnd ? 1 : 0)}%`;
}

export const bothOf = ({ baseline, variant, isShare }: Row) => ({
  from: written(baseline.value, isShare),
  to: written(variant.value, isShare),
});

export const wayOf = ({ differs, change }: Figure) =>
  differs ? (change.value > 0 ? "up" : "down") : "level";
