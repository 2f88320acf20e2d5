import { useT } from "../../i18n/texts";
import { Icon } from "../../kit/Icon";
import type { LiveTable } from "../table/useLiveTable";
import { awaySeats } from "./presence";
import "./room.css";

/** A name in a list of seats, with all that there is to say of it. */
export function Occupant({ live, seat, name }: { live: LiveTable; seat: number; name: string }) {
  const t = useT();
  const { latest, room } = live;
  const chair = latest.chairs[seat];
  const away = awaySeats(live).includes(seat);
  const guest = room.guests.includes(seat);
  const mine = latest.seats.includes(seat) && !live.viewpoint.watch;
  const facts = [
    mine && !guest && t("table.you"),
    guest ? t("seat.guest") : room.host_seats.includes(seat) && t("seat.host"),
    chair?.name && !mine && latest.status !== "over" && t(away ? "seat.away" : "seat.present"),
    chair?.learner && t("seat.learner"),
    chair?.stand_in && t("seat.stand_in"),
    chair?.bot && t(t.has(`bot.${chair.bot}:`) ? `bot.${chair.bot}:` : `bot.${chair.bot}`),
  ];
  return (
    <span class="sitter">
      <Icon name={chair?.bot ? "bot" : away ? "away" : chair?.name ? "person" : "dots"} />
      <span>
        <bdi>{name}</bdi>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
    </span>
  );
}
