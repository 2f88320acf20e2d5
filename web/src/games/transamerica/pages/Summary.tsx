import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { useTable } from "../../../kit/table";
import { Chart } from "../board/Chart";
import { Names } from "../board/Names";
import { Places } from "../board/Places";
import { markerInCount, type Shown } from "../board/shown";
import { Missing, Track } from "../board/Track";

const COLUMNS = 5;

/** The points lost, by seat. In a long game the early rounds share a column, so it still adds up. */
function columnsOf({ sheet, totals }: Shown): { heading: string; lost: number[] }[] {
  const rounds = sheet.map((lost, index) => ({ heading: String(index + 1), lost }));
  if (rounds.length <= COLUMNS) return rounds;
  const early = sheet.slice(0, 1 - COLUMNS);
  const lost = totals.map((_, seat) => early.reduce((sum, round) => sum + (round[seat] ?? 0), 0));
  return [{ heading: `1–${early.length}`, lost }, ...rounds.slice(early.length)];
}

/** The score sheet, and the last count to look at again: a name picks whose. */
export function Summary({ view }: { view: Shown }) {
  const t = useT();
  const { names } = useTable();
  const [shown, show] = useState(view.seat ?? 0);
  const count = view.last_count;
  const rounds = columnsOf(view);
  const [cities = [], lines = []] = [count?.hands[shown], count?.missing[shown]];
  const caption = t("sheet.count", {
    round: view.sheet.length,
    seat: shown,
    cities,
    cost: view.sheet.at(-1)?.[shown] ?? 0,
  });
  return (
    <div class="transamerica-summary">
      <table class="scores">
        <thead>
          <tr>
            <th scope="col">{t(rounds.length ? "sheet.heading" : "sheet.player")}</th>
            {rounds.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">{t("sheet.left")}</th>
          </tr>
        </thead>
        <tbody>
          {view.totals.map((total, seat) => (
            <tr key={seat}>
              <th scope="row">
                {count ? (
                  <button type="button" aria-pressed={seat === shown} onClick={() => show(seat)}>
                    {names[seat]}
                  </button>
                ) : (
                  names[seat]
                )}
              </th>
              {rounds.map(({ heading, lost }) => (
                <td key={heading}>{lost[seat] ? `−${lost[seat]}` : 0}</td>
              ))}
              <td>
                <strong>{total}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {count && (
        <figure class="figure">
          <Chart label={t("sheet.map")}>
            <Names lines={[...count.tracks, ...lines]} wanted={cities} onlyWanted />
            <Track tracks={count.tracks} />
            <Missing key={shown} seat={shown} lines={lines} />
            <Places wanted={cities} markers={markerInCount(view, count.markers, shown)} />
          </Chart>
          <figcaption>{caption}</figcaption>
        </figure>
      )}
    </div>
  );
}
