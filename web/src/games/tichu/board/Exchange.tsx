import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { Mark, useMarks } from "../../../kit/Mark";
import { PLACES } from "./Seat";
import { after, type Shown } from "./shown";
import { cardName, TichuCard } from "./TichuCard";

/** For the next seat, the partner and the previous seat, as in notation. */
export type Gifts = (string | null)[];
export const NO_GIFTS: Gifts = [null, null, null];
const LEFT_TO_RIGHT = [2, 1, 0];

export const firstEmpty = (gifts: Gifts) => LEFT_TO_RIGHT.find((index) => !gifts[index]);

interface Props {
  view: Shown;
  gifts: Gifts;
  /** The place that the next card goes to. */
  active: number | undefined;
  onTap(index: number): void;
}

/** A place in front of each other seat, for the card that goes there and the one that comes. */
export function Exchange({ view, gifts, active, onTap }: Props) {
  const t = useT();
  const cards = view.received ?? view.given ?? gifts;
  const advised = useMarks("gift ").flatMap(([name, { chosen }]) => (chosen ? [name] : []));
  return (
    <div class="tichu-exchange">
      {LEFT_TO_RIGHT.map((index) => {
        const seat = after(view.seat ?? 0, index + 1);
        const card = cards[index];
        const advice = advised.find((name) => name.startsWith(`${index} `));
        const place = PLACES[index + 1];
        const label = t(view.received ? "gift.from" : "gift.to", { seat });
        return (
          <button
            key={index}
            type="button"
            class={classes("tichu-gift", place, index === active && "active")}
            disabled={!!view.given}
            aria-pressed={index === active}
            onClick={() => onTap(index)}
          >
            <span class="unseen">{card ? `${label}: ${cardName(card, t)}` : label}</span>
            <span class="only-seen" aria-hidden="true">
              {card ? (
                <TichuCard key={card} card={card} from={`seat-${seat}`} />
              ) : (
                <Slot>
                  {advice ? (
                    <TichuCard card={advice.slice(2)} />
                  ) : (
                    <i class={`tichu-arrow ${place}`} />
                  )}
                  <Mark of={advice && `gift ${advice}`} />
                </Slot>
              )}
              <span class="tichu-gift-name">{label}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
