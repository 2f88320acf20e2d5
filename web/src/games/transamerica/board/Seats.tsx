import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { SeatTag, useSeatsFromMine } from "../../../kit/SeatTag";
import { Locomotive, letterOf, Station } from "../art/drawings";
import { type Shown, sumOf } from "./shown";

/** Each seat's locomotive rolls towards the buffers as it loses points. */
export function Seats({ view }: { view: Shown }) {
  const t = useT();
  const seats = useSeatsFromMine();
  const { counting, options } = view;
  const along = (points: number) => 1 - Math.max(0, points) / options.points;
  return (
    <div
      class="transamerica-seats"
      style={{
        "--seats": seats.length,
        "--across": seats.length > 4 ? 3 : seats.length,
        "--half": Math.ceil(seats.length / 2),
      }}
    >
      {seats.map((seat) => {
        const total = view.totals[seat] ?? 0;
        const counted = counting?.seat === seat;
        const lost = counted ? sumOf(counting.costs) : 0;
        const complete = view.complete.includes(seat);
        const label = t("score.label", { score: total, letter: letterOf(seat) });
        return (
          <SeatTag
            key={seat}
            seat={seat}
            class={classes(`transamerica-seat-${seat}`, counted && "counted")}
          >
            <div
              class="transamerica-score"
              role="img"
              aria-label={complete ? `${label} ${t("seat.complete")}` : label}
            >
              <span class="line">
                <svg class="depot" viewBox="-13 -30 26 31" aria-hidden="true">
                  <Station seat={seat} />
                </svg>
                <span class="siding" style={{ "--buffers": String(along(view.end_mark)) }}>
                  <svg
                    viewBox="0 0 48 30"
                    style={{ "--at": String(along(total)) }}
                    aria-hidden="true"
                  >
                    <Locomotive />
                  </svg>
                </span>
                {lost > 0 && <span class="transamerica-flag lost">−{lost}</span>}
                {complete && <span class="transamerica-flag">{t("seat.complete")}</span>}
              </span>
              <strong class={classes(total <= view.end_mark && "out")}>{total}</strong>
            </div>
          </SeatTag>
        );
      })}
    </div>
  );
}
