import { type Translate, useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { SeatTag } from "../../../kit/SeatTag";
import { Shield, Sign } from "../art/icons";
import { CardList } from "../pages/Summary";
import { DominionCard } from "./DominionCard";
import { KeptCards } from "./KeptCards";
import { keepsCards, keptBy } from "./kept";
import { type Shown, seatOf } from "./shown";

export function inWords(view: Shown, seat: number, t: Translate): string {
  const player = seatOf(view, seat);
  const tokens = player.tokens ? ` ${t("place.tokens", { ...player })}` : "";
  return t("place", { ...player, seat }) + tokens;
}

/** A seat's points, hand, deck and discard pile. Tapping it shows all that the seat owns. */
export function Place({ view, seat, onOpen }: { view: Shown; seat: number; onOpen(): void }) {
  const t = useT();
  const player = seatOf(view, seat);
  const { deck_size, discard_size, discard_top } = player;
  const pile = (name: string, size: number, top: string | null, id: string) => (
    <span class={`dominion-stack is-${name}`} data-anchor={`${name}-${seat}`}>
      {size ? <DominionCard key={id} card={top} id={id} from={view.source} /> : <Slot />}
      <b>{size}</b>
    </span>
  );
  return (
    <SeatTag seat={seat} class={classes("dominion-place", keepsCards(view) && "keeping")}>
      <button type="button" onClick={onOpen}>
        <span class="unseen">
          {inWords(view, seat, t)}
          {keptBy(view, seat).map(({ zone, size }) => ` ${t(`kept.${zone}`)}: ${size}.`)}
        </span>
        <span class="only-seen" aria-hidden="true">
          <Shield>{player.points}</Shield>
          {player.tokens > 0 && (
            <span key={player.tokens} class="dominion-tokens">
              ▲{player.tokens}
            </span>
          )}
          {seat !== view.seat && (
            <span class="dominion-held" data-anchor={`hand-${seat}`}>
              <Sign name="hand" />
              {player.hand_size}
            </span>
          )}
          {pile("deck", deck_size, player.seen_deck[0] ?? null, `deck-${seat}-${deck_size}`)}
          {pile("discard", discard_size, discard_top, `discard-${seat}-${discard_size}`)}
        </span>
      </button>
      {keepsCards(view) && <KeptCards view={view} seat={seat} />}
      {view.seat === null && <CardList cards={player.owned} />}
    </SeatTag>
  );
}
