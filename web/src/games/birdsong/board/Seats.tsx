import { useT } from "../../../i18n/texts";
import { SeatTag, useSeatsFromMine } from "../../../kit/SeatTag";
import { SeasonEmblem } from "../art/Scenery";
import { nameOf } from "../design/words";
import { isSet } from "./names";
import { SongCard } from "./SongCard";
import { figureOf } from "./scores";
import type { Shown } from "./shown";

const MOST_FANNED = 12;

export function Seats({ view }: { view: Shown }) {
  const seats = useSeatsFromMine();
  return (
    <div
      class="birdsong-seats"
      style={{ "--seats": seats.length, "--across": seats.length > 4 ? 3 : seats.length }}
    >
      {seats.map((seat) => (
        <SeatTag key={seat} seat={seat}>
          <Seat view={view} seat={seat} />
        </SeatTag>
      ))}
    </div>
  );
}

function Seat({ view, seat }: { view: Shown; seat: number }) {
  const t = useT();
  const size = view.hand_sizes[seat] ?? 0;
  const fanned = Math.min(size, MOST_FANNED);
  const verb = view.last_verbs[seat];
  const owed = view.owed[seat];
  const seasons = view.own_seasons[seat]?.[0];
  return (
    <>
      <div class="birdsong-seat">
        <span class="birdsong-fan" role="img" aria-label={t("score.shown", { score: size })}>
          {Array.from({ length: fanned }, (_, nth) => (
            <i key={nth} style={{ rotate: `${(nth - (fanned - 1) / 2) * 9}deg` }} />
          ))}
          <b>{size}</b>
        </span>
        {owed ? (
          <span class="birdsong-badge owed" role="img" aria-label={t("seat.owes", { count: owed })}>
            −{owed}
          </span>
        ) : (
          <span class="birdsong-did">
            {verb && t(isSet({ verb }) ? "did.dance" : `did.${verb}`)}
          </span>
        )}
        {view.flights
          ?.filter(({ to }) => to === seat)
          .map(({ id, from, card }, nth) => (
            <span key={id} class="birdsong-flight" style={{ "--nth": nth }} aria-hidden="true">
              <SongCard id={id} from={from} card={card} />
            </span>
          ))}
      </div>
      {view.deals > 1 && (
        <span class="birdsong-total">
          {t("seat.total", { total: figureOf(view.totals[seat] ?? 0, view) })}
        </span>
      )}
      {view.season && seat === view.opener && (
        <span
          class="birdsong-opener"
          role="img"
          aria-label={t("seat.opener")}
          title={t("seat.opener")}
        >
          <SeasonEmblem season={view.season} />
        </span>
      )}
      {view.bound[seat]?.map((set) => (
        <span key={set} class="birdsong-badge bound">
          {t("seat.bound", { name: nameOf(set, view.design, t) })}
        </span>
      ))}
      {seasons && <span class="birdsong-badge">{t("seat.follows", { seasons })}</span>}
    </>
  );
}
