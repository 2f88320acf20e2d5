import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Icon } from "../../../kit/Icon";
import { SeatTag, useSeatsFromMine } from "../../../kit/SeatTag";
import { Sheet } from "../../../kit/Sheet";
import { Portrait } from "../art/Portrait";
import type { View } from "../view";
import { CastList } from "./Character";
import { Picture } from "./Picture";

/** Each seat's dice and characters. A tap shows the characters in full. */
export function Seats({ view }: { view: View }) {
  const t = useT();
  const seats = useSeatsFromMine();
  const [opened, setOpened] = useState<number | null>(null);
  const dice = (seat: number) => {
    const first = view.first_roll[seat] ?? 0;
    return { seat, first, brought: (view.most_dice[seat] ?? 0) - first };
  };
  return (
    <div
      class={classes("court-seats", seats.length > 4 && "crowded")}
      style={{ "--seats": seats.length }}
    >
      {seats.map((seat) => {
        const { first, brought } = dice(seat);
        const [out, king] = [view.out.includes(seat), view.mark?.seat === seat];
        const owned = [...new Set(view.owned[seat])];
        return (
          <SeatTag
            key={seat}
            seat={seat}
            class={classes(out && "out", seat === view.mover && "moving")}
          >
            <button type="button" class="court-seat-button" onClick={() => setOpened(seat)}>
              <span class="unseen">
                {t("retinue.label", { seat })}:{" "}
                {t.list(owned.map((name) => t(`character.${name}`)))}. {t("seat.dice", dice(seat))}{" "}
                {out && t("seat.out")}
              </span>
            </button>
            <span class="court-seat" aria-hidden="true">
              <span class="court-seat-dice">
                {king && <Icon name="crown" />}
                {out ? t("seat.out") : <Picture of="5" />}
                {!out && (brought ? `${first}+${brought}` : first)}
              </span>
              <span class="court-seat-cast">
                {owned.map((name) => (
                  <span key={name}>
                    <Portrait name={name} />
                  </span>
                ))}
              </span>
            </span>
          </SeatTag>
        );
      })}
      {opened !== null && (
        <Sheet title={t("retinue.label", { seat: opened })} onClose={() => setOpened(null)}>
          <p>{t("seat.dice", dice(opened))}</p>
          <CastList names={view.owned[opened] ?? []} />
        </Sheet>
      )}
    </div>
  );
}
