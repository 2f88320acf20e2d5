import type { Translate } from "../../i18n/texts";
import type { Evening } from "./types";

export const inPoints = (points: number) => String(Math.round(points * 10) / 10);

export const nameOf = (evening: Evening, entrant: number | null, t: Translate) =>
  evening.standings.find((line) => line.number === entrant)?.name ?? t("club.bot");

export const dayOf = (seconds: number, t: Translate) =>
  new Date(seconds * 1000).toLocaleDateString(t.language, { month: "short", day: "numeric" });
