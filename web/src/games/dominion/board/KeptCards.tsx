import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Sign } from "../art/icons";
import { coloursOf } from "./cards";
import { Picture, widthOf } from "./DominionCard";
import { keptBy } from "./kept";
import type { Shown } from "./shown";

/** One line under a seat: its Durations, what it has set aside, and its mats. */
export function KeptCards({ view, seat }: { view: Shown; seat: number }) {
  const t = useT();
  return (
    <span class="dominion-kept" aria-hidden="true">
      {keptBy(view, seat).flatMap(({ zone, size, cards }) =>
        cards && !zone.endsWith("mat")
          ? Object.entries(cards).map(([card, copies]) => (
              <Chip key={`${zone} ${card}`} {...{ zone, card, copies }} name={t(`card.${card}`)} />
            ))
          : [<Chip key={zone} zone={zone} copies={size} name={t(`kept.${zone}.short`)} />],
      )}
    </span>
  );
}

const MATS: Record<string, string> = { island_mat: "island", village_mat: "native_village" };

/** Its name shows where there is room. Without a `card` it stands for a whole zone. */
function Chip(props: { zone: string; card?: string; copies: number; name: string }) {
  const { zone, card, copies, name } = props;
  const pictured = card ?? MATS[zone];
  return (
    <span
      class={classes("dominion-chip", `in-${zone}`, card && coloursOf(card))}
      data-card={pictured}
      style={widthOf(name)}
    >
      {pictured ? <Picture card={pictured} /> : <Sign name="cards" />}
      <span>{name}</span>
      {(copies > 1 || !card) && <b>{copies}</b>}
    </span>
  );
}
