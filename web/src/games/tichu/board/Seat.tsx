import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { SeatTag } from "../../../kit/SeatTag";
import { Back, Sign } from "../art/drawings";
import { after, type Shown, teamOf, teamsFrom } from "./shown";
import { TichuCard } from "./TichuCard";

/** From the viewer's own place, in the order of play. */
export const PLACES = ["bottom", "right", "top", "left"];

export const placeOf = (seat: number, view: Shown) => PLACES[after(seat, 4 - (view.seat ?? 0))];

export const teamClass = (team: number, view: Shown) =>
  teamsFrom(view.seat)[0] === team ? "tichu-near" : "tichu-far";

export function Seat({ view, step }: { view: Shown; step: number }) {
  const t = useT();
  const seat = after(view.seat ?? 0, step);
  const mine = seat === view.seat;
  const call = view.calls[seat];
  const place = view.out.indexOf(seat) + 1;
  const size = view.hand_sizes[seat] ?? 0;
  const points = view.pile_points[seat];
  const flying = view.flying?.seat === seat ? view.flying : null;
  const ready = ["grand", "exchange"].includes(view.phase) && !view.undecided.includes(seat);
  const role = view.seat === null ? "team.number" : step === 2 ? "seat.partner" : "seat.opponent";
  const outcome = view.call_outcomes[seat];
  return (
    <SeatTag
      seat={seat}
      class={classes(
        "tichu-seat",
        mine ? "tichu-mine" : `tichu-${PLACES[step]}`,
        teamClass(teamOf(seat), view),
      )}
    >
      {!mine && <span class="tichu-role">{t(role, { team: teamOf(seat) + 1 })}</span>}
      <span class="tichu-holdings">
        {place ? (
          <span class="tichu-place">{t(`seat.out.${place}`)}</span>
        ) : (
          !mine && <Fan size={size} />
        )}
        <span class="tichu-pile" role="img" aria-label={t("seat.pile", { points })}>
          <Sign name="pile" />
          {points}
        </span>
      </span>
      {call && (
        <span class={classes("tichu-call", call === "grand" && "grand", outcome)}>
          {t(`call.${call}`)}
          <span class="unseen">{t(`call.${outcome}`)}</span>
          {outcome === "won" && <Sign name="tick" />}
        </span>
      )}
      {view.passed.includes(seat) && <span class="tichu-said">{t("seat.passed")}</span>}
      {ready && <span class="tichu-said">{t("seat.ready")}</span>}
      {flying && (
        <span key={flying.cards[0]} class="tichu-flying" aria-hidden="true">
          {flying.cards.map((card) => (
            <TichuCard key={card} card={card} from="centre" />
          ))}
          {!!flying.points && <b>{flying.points > 0 ? `+${flying.points}` : flying.points}</b>}
        </span>
      )}
    </SeatTag>
  );
}

const FEW = 3;

function Fan({ size }: { size: number }) {
  const t = useT();
  return (
    <span
      class={classes("tichu-fan", size <= FEW && "few")}
      role="img"
      aria-label={t("seat.cards", { size })}
    >
      <svg viewBox="-150 -15 300 175" aria-hidden="true">
        {Array.from({ length: size }, (_, index) => {
          const turn = `rotate(${(index - (size - 1) / 2) * 4.6} 0 210) translate(-50 0)`;
          return (
            <g key={turn} transform={turn}>
              <Back />
            </g>
          );
        })}
      </svg>
      <b>{size}</b>
    </span>
  );
}
