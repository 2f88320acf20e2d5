import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import { Chart } from "./Chart";
import { costOf } from "./geography";
import { Places } from "./Places";
import { Missing, Track } from "./Track";
import { markerInCount, type View } from "./view";

const ROUNDS_SHOWN = 5;

/** The score sheet, and the last count to look at again: a name picks whose. */
export function Summary({ view }: { view: View }) {
  const t = useT();
  const { names } = useTable();
  const [shown, show] = useState(view.seat ?? 0);
  const count = view.last_count;
  const first = Math.max(0, view.sheet.length - ROUNDS_SHOWN);
  const rounds = view.sheet.slice(first);
  const [cities = [], lines = []] = [count?.hands[shown], count?.missing[shown]];
  const caption = t("sheet.count", {
    round: view.sheet.length,
    seat: shown,
    cities,
    cost: costOf(lines),
  });
  return (
    <div class="transamerica-summary">
      <table class="scores">
        <thead>
          <tr>
            <th scope="col">{t(rounds.length ? "sheet.heading" : "sheet.player")}</th>
            {rounds.map((_, index) => (
              <th key={first + index} scope="col">
                {first + index + 1}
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
              {rounds.map((lost, index) => (
                <td key={first + index}>{lost[seat] ? `−${lost[seat]}` : 0}</td>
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
