import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { Hand } from "../../../kit/Hand";
import { without } from "../../../kit/lists";
import type { Gifts } from "./Exchange";
import { PLACES } from "./Seat";
import { cardName, TichuCard } from "./TichuCard";
import { cardOn, useDrag } from "./useDrag";

interface Props {
  cards: string[];
  picked: string[];
  /** While they are being chosen. Each leaves its place open, so that no other card moves. */
  gifts: Gifts | null;
  /** Cards to mark with their giver. */
  received: string[];
  playable(card: string): boolean;
  onTap(card: string): void;
  onArrange(cards: string[]): void;
}

/** A card moves by dragging, or by Shift and an arrow key. */
export function MyHand({ cards, picked, gifts, received, playable, onTap, onArrange }: Props) {
  const t = useT();
  const put = (card: string, index: number) => {
    if (index === cards.indexOf(card) || index < 0 || index >= cards.length) return false;
    const others = without(cards, [card]);
    onArrange([...others.slice(0, index), card, ...others.slice(index)]);
    return true;
  };
  const { lifted, handlers } = useDrag(put);
  const shift = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const button = event.target as HTMLElement;
    if (!step || !event.shiftKey) return;
    event.stopPropagation();
    put(cardOn(button), cards.indexOf(cardOn(button)) + step);
    requestAnimationFrame(() => button.focus());
  };
  const arrow = (index: number) => <i class={`tichu-arrow ${PLACES[index + 1]}`} />;

  return (
    <div class="tichu-hand" {...handlers} onKeyDownCapture={shift}>
      <Hand
        label={t("hand.label")}
        items={cards}
        phoneColumns={cards.length > 8 ? 7 : 8}
        selected={(card) => picked.includes(card)}
        playable={playable}
        marks={(card) => card}
        meaning={(card) => (gifts ? `give ${gifts.includes(card)}` : "pick")}
        onTap={onTap}
      >
        {(card) => (
          <span class={classes("tichu-held", card === lifted && "lifted")} data-card={card}>
            {gifts?.includes(card) ? (
              <Slot>
                <span class="unseen">{t("gift.back", { card: cardName(card, t) })}</span>
                {arrow(gifts.indexOf(card))}
              </Slot>
            ) : (
              <TichuCard card={card} from="centre" />
            )}
            {received.includes(card) && (
              <span class="tichu-giver">{arrow(received.indexOf(card))}</span>
            )}
          </span>
        )}
      </Hand>
    </div>
  );
}
