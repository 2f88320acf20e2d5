import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { GameCover } from "../games";
import { TableLine } from "../home/TableLine";
import { useFetched } from "../requests";
import { Link } from "../router";
import { useTitles } from "../site";
import { useTicks } from "../useTicks";
import type { EveningLine, Noticeboard } from "./types";
import { dayOf } from "./words";

const REFRESH_MS = 5000;
const AT_FIRST = 3;
const DAY_SECONDS = 24 * 3600;

/** People go home without ending one. */
const isGoingOn = ({ is_over, created_at }: EveningLine) =>
  !is_over && Date.now() / 1000 - created_at < DAY_SECONDS;

export const useNoticeboard = (wanted: boolean) =>
  useFetched<Noticeboard>(wanted ? "/app/noticeboard" : null, useTicks(REFRESH_MS));

/** What someone in the room can join. */
export function GoingOn({ board }: { board: Noticeboard }) {
  const t = useT();
  const evenings = board.evenings.filter(isGoingOn);
  return (
    <>
      {evenings.length > 0 && (
        <section>
          <h2>{t("club.going_on")}</h2>
          <Evenings evenings={evenings} />
        </section>
      )}
      {board.tables.length > 0 && (
        <section>
          <h2>{t("club.open_tables")}</h2>
          <ul class="my-tables">
            {board.tables.map(({ id, game, chairs, free, changed_at }) => (
              <TableLine
                key={id}
                href={`/t/${id}`}
                game={game}
                chairs={chairs.filter((chair) => chair.name || chair.bot)}
                at={changed_at}
                urgent
              >
                {t("club.free_seats", { count: free })}
              </TableLine>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function ClubCorner({ board }: { board: Noticeboard | null }) {
  const t = useT();
  const [all, setAll] = useState(false);
  const past = board?.evenings.filter((each) => !isGoingOn(each)) ?? [];
  return (
    <section>
      <h2>{t("club.title")}</h2>
      <p class="soft">{t("club.blurb")}</p>
      <Evenings evenings={all ? past : past.slice(0, AT_FIRST)} />
      <Link class="button" href="/club">
        {t("club.organise")}
      </Link>{" "}
      {!all && past.length > AT_FIRST && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("home.more", { count: past.length - AT_FIRST })}
        </button>
      )}
    </section>
  );
}

export function Evenings({ evenings }: { evenings: EveningLine[] }) {
  const t = useT();
  const titleOf = useTitles();
  if (!evenings.length) return null;
  return (
    <ul class="my-tables">
      {evenings.map(({ id, name, games, people, created_at, is_over }) => (
        <li key={id}>
          <Link class="my-table" href={`/e/${id}`}>
            <GameCover id={games[0] ?? ""} />
            <span class="my-table-text">
              <strong>{name}</strong>
              <span class={classes("badge", !is_over && "urgent")}>
                {t("club.people", { count: people })}
              </span>
              <span class="soft">{t.list(games.map(titleOf))}</span>
              <span class="soft">{dayOf(created_at, t)}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
