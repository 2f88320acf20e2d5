import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Translate, useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { ProblemLine } from "../Problem";
import { useAction } from "../requests";
import { Link } from "../router";
import type { Evening, Group, Round, Spot } from "./types";
import type { Act } from "./useEvening";
import { inPoints, nameOf } from "./words";

/** The round that is seated or in play. Before it starts, the organiser swaps by two taps. */
export function Seating(props: { evening: Evening; act: Act; screen?: boolean }) {
  const { evening, act, screen } = props;
  const t = useT();
  const [picked, setPicked] = useState<Spot | null>(null);
  const { error, run } = useAction();
  const { current, stage, is_organiser } = evening;
  if (!current) return null;
  const maySwap = is_organiser && stage === "seated";
  const isPicked = ({ table, seat, entrant }: Spot) =>
    picked?.table === table && picked.seat === seat && picked.entrant === entrant;
  const pick = (spot: Spot) => {
    setPicked(picked ? null : spot);
    if (picked && !isPicked(spot)) run(() => act("swap", { one: picked, other: spot }));
  };
  const asButton = (spot: Spot, shown: ComponentChildren) => (
    <button type="button" aria-pressed={isPicked(spot)} onClick={() => pick(spot)}>
      {shown}
    </button>
  );
  return (
    <section class="evening-seating" aria-label={t("club.tables")}>
      {maySwap && <p class="soft">{t(picked ? "club.swap_with" : "club.swap_help")}</p>}
      <ProblemLine error={error} />
      <Groups
        evening={evening}
        round={current}
        linked={!screen && !current.duplicate}
        wrap={maySwap ? asButton : undefined}
      />
    </section>
  );
}

interface Props {
  evening: Evening;
  round: Round;
  linked: boolean;
  /** Makes a control of someone's line. */
  wrap?(spot: Spot, shown: ComponentChildren): ComponentChildren;
}

export function Groups({ evening, round, linked, wrap }: Props) {
  const t = useT();
  const lines = (table: number, seats: (number | null)[], group?: Group) =>
    seats.map((entrant, seat) => {
      const points = group?.points[seat];
      const team = group && round.teams?.[seat];
      const shown = (
        <>
          {team !== undefined && <span class={`team team-${team}`}>{"ABCDE"[team]}</span>}
          <span class="who">{nameOf(evening, entrant, t)}</span>
          {group?.awaited?.includes(seat) && (
            <span class="awaited" role="img" aria-label={t("club.awaited")} />
          )}
          {points !== undefined && <b>{inPoints(points)}</b>}
        </>
      );
      return (
        <li key={seat} class={classes(entrant === null ? "bot" : entrant === evening.me && "mine")}>
          {wrap?.({ table, seat, entrant }, shown) ?? <span>{shown}</span>}
        </li>
      );
    });
  return (
    <div class="groups">
      {round.groups.map((group, at) => (
        <div key={at} class={classes("group", `is-${group.status}`)}>
          <h3>
            {linked && group.table ? (
              <Link href={`/t/${group.table}`}>{t("club.table", { number: at + 1 })}</Link>
            ) : (
              t("club.table", { number: at + 1 })
            )}
            <small>{progressOf(group, t)}</small>
          </h3>
          <ol>{lines(at + 1, group.seats, group)}</ol>
        </div>
      ))}
      {round.byes.length > 0 && (
        <div class="group">
          <h3>{t("club.byes")}</h3>
          <ol>{lines(0, round.byes)}</ol>
        </div>
      )}
    </div>
  );
}

function progressOf({ status, deal, moves }: Group, t: Translate): string | null {
  if (status === "drawn") return null;
  if (status !== "playing") return t(`club.table.${status}`);
  return t(deal ? "club.table.deal" : "club.table.moves", { deal, count: moves });
}
