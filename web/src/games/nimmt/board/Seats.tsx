import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { SeatTag, useSeatsFromMine } from "../../../kit/SeatTag";
import { BullIcon } from "../art/drawings";
import { NimmtCard } from "./NimmtCard";
import { headsSoFar, type Shown } from "./shown";

export function Seats({ view }: { view: Shown }) {
  const t = useT();
  const seats = useSeatsFromMine();
  const across = seats.length > 5 ? Math.ceil(seats.length / 2) : seats.length;
  return (
    <div class="nimmt-seats" style={{ "--seats": seats.length, "--across": across }}>
      {seats.map((seat) => {
        const total = headsSoFar(view, seat);
        const flying = view.flying?.seat === seat ? view.flying : null;
        return (
          <SeatTag key={seat} seat={seat}>
            <div class="nimmt-seat">
              {view.committed[seat] ? (
                <NimmtCard card={view.picks[seat] ?? null} turns />
              ) : (
                <Slot />
              )}
              <span class="nimmt-score" role="img" aria-label={t("score.shown", { score: total })}>
                <BullIcon />
                {total}
              </span>
              {flying && (
                <span key={flying.cards[0]} class="nimmt-flying" aria-hidden="true">
                  {flying.cards.map((card) => (
                    <NimmtCard key={card} card={card} />
                  ))}
                </span>
              )}
              {!!flying?.heads && <span class="nimmt-ouch">+{flying.heads}</span>}
            </div>
          </SeatTag>
        );
      })}
    </div>
  );
}
