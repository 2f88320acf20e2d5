import { useT } from "../../../../i18n/texts";
import { Panel } from "../edit/fields";
import type { Side } from "./Bars";
import { bothOf, type Row, textOf, wayOf, written } from "./figures";

interface Props {
  figures: Row[];
  places: Row[];
  /** How often each set was played. */
  sets: Row[];
  isRunning: boolean;
}

/** What has really changed, in sentences, and what may be only chance. */
export function Summary({ figures, places, sets, isRunning }: Props) {
  const t = useT();
  const gap = (side: Side) => {
    const shares = places.map((row) => row[side].value);
    const [least, most] = [Math.min(...shares), Math.max(...shares)];
    return t("workshop.range", { least: written(least, true), most: written(most, true) });
  };
  const changed = figures
    .filter((row) => row.differs)
    .map((row) => t(`${textOf(row.id)}.${wayOf(row)}`, bothOf(row)));
  const noise = figures.filter((row) => !row.differs).map(({ id }) => t(`${textOf(id)}.topic`));

  if (places.some((row) => row.differs)) {
    changed.push(t("workshop.summary.places", { from: gap("baseline"), to: gap("variant") }));
  } else noise.push(t("workshop.summary.places.topic"));
  for (const way of ["up", "down"]) {
    const names = sets.filter((row) => wayOf(row) === way).map(({ name }) => name);
    if (names.length) changed.push(t(`workshop.summary.sets.${way}`, { names }));
  }
  if (sets.length && !sets.some((row) => row.differs)) noise.push(t("workshop.summary.sets.topic"));

  return (
    <Panel id="summary" aside={isRunning ? t("workshop.summary.so_far") : undefined}>
      {changed.length ? (
        <ul class="workshop-changed">
          {changed.map((sentence, at) => (
            <li key={at}>{sentence}</li>
          ))}
        </ul>
      ) : (
        <p>{t("workshop.summary.nothing")}</p>
      )}
      {noise.length > 0 && <p class="soft">{t("workshop.summary.noise", { topics: noise })}</p>}
    </Panel>
  );
}
