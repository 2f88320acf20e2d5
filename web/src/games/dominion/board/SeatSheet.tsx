import { useT } from "../../../i18n/texts";
import { Sheet } from "../../../kit/Sheet";
import { useTable } from "../../../kit/table";
import { CardList } from "../pages/Summary";
import { facts } from "./cards";
import { keptBy } from "./kept";
import { inWords } from "./Place";
import { kingdomOf, type Shown, seatOf } from "./shown";
import type { Choice } from "./useChoice";

interface Props {
  view: Shown;
  seat: number;
  declining: Choice["declining"];
  onClose(): void;
}

/** All that is known of a seat's cards. The player's own also has the Reactions to decline. */
export function SeatSheet({ view, seat, declining, onClose }: Props) {
  const t = useT();
  const { names, replaying } = useTable();
  const kept = keptBy(view, seat);
  const isMine = seat === view.seat && !replaying;
  const reactions = kingdomOf(view).filter((card) => isMine && facts(card).may_be_declined);
  return (
    <Sheet title={names[seat] ?? ""} onClose={onClose}>
      <div class="dominion-seat-sheet">
        <p class="soft">{inWords(view, seat, t)}</p>
        {kept.map(({ zone, size, cards }) => (
          <section key={zone}>
            <h3>{t(`kept.${zone}`)}</h3>
            {cards ? <CardList cards={cards} /> : <p>{t("kept.unseen", { size })}</p>}
          </section>
        ))}
        {kept.length > 0 && <h3>{t("kept.owned")}</h3>}
        <CardList cards={seatOf(view, seat).owned} />
        {reactions.map((card) => (
          <label key={card}>
            <input
              type="checkbox"
              checked={declining.cards.includes(card)}
              onChange={({ currentTarget }) => declining.set([card], currentTarget.checked)}
            />
            {t("declining.always", { card })}
          </label>
        ))}
        {reactions.length > 0 && <p class="soft">{t("declining.help")}</p>}
      </div>
    </Sheet>
  );
}
