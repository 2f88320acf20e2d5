import type { ComponentChildren } from "preact";
import { useT } from "../i18n/texts";
import { useAttendance } from "./attendance";
import { Clock } from "./Clock";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { Mark } from "./Mark";
import { useTable } from "./table";
import "./seat-tag.css";

/** Every seat in playing order, from the player's own. */
export function useSeatsFromMine(): number[] {
  const { seat, names } = useTable();
  return names.map((_, step) => ((seat ?? 0) + step) % names.length);
}

/** A player's place at the table, marked while it is waited for. Its anchor and its mark are `seat-<n>`. */
export function SeatTag(props: { seat: number; class?: string; children?: ComponentChildren }) {
  const t = useT();
  const table = useTable();
  const { seat } = props;
  const awaited = table.actors.includes(seat);
  const mine = table.seats.includes(seat);
  const chair = table.chairs[seat];
  const { away, deadlines } = useAttendance();
  const deadline = deadlines[seat];
  return (
    <div
      class={classes("seat-tag", awaited && "awaited", mine && "mine", props.class)}
      data-anchor={`seat-${seat}`}
    >
      <span class="seat-name" title={table.names[seat]}>
        {chair?.bot && <Icon name="bot" />}
        {chair?.stand_in && <Icon name="bot" label={t("seat.stand_in")} />}
        {chair?.learner && <Icon name="bulb" label={t("seat.learner")} />}
        {away.includes(seat) && <Icon name="away" label={t("seat.away")} />}
        {mine && <Icon name="person" label={t("table.you")} />}
        <bdi>{table.names[seat]}</bdi>
      </span>
      {awaited && (
        <span class={classes("seat-awaited", !!deadline && "timed")}>
          {deadline && <span class="unseen">{t("table.to_move")}</span>}
          {deadline ? (
            <Clock deadline={deadline} />
          ) : (
            <Icon name="dots" label={t("table.to_move")} />
          )}
        </span>
      )}
      {props.children}
      <Mark of={`seat-${seat}`} />
    </div>
  );
}
