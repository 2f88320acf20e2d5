import { useT } from "../../../../i18n/texts";
import { classes } from "../../../../kit/classes";
import { Mark } from "../../../../kit/Mark";
import { DominionCard } from "../DominionCard";
import type { Choice } from "../useChoice";

/** The places of the cards from the top of the deck: those tapped, and then the rest as they lie. */
export const inOrder = (cards: string[], ranked: number[]) => [
  ...ranked,
  ...[...cards.keys()].filter((place) => !ranked.includes(place)),
];

/** Cards that go back on a deck. They stay where they lie, and taps number them. */
export function Order({ cards, choice }: { cards: string[]; choice: Choice }) {
  const t = useT();
  const { ranked, setRanked } = choice;
  const order = inOrder(cards, ranked);
  return (
    <div class="dominion-offer dominion-order" style={{ "--count": cards.length }}>
      {cards.map((card, place) => {
        const rank = order.indexOf(place) + 1;
        const isRanked = ranked.includes(place);
        return (
          <button
            key={place}
            type="button"
            class="held"
            aria-pressed={isRanked}
            aria-keyshortcuts={`${place + 1}`}
            data-meaning={`${card} ${choice.asked}`}
            disabled={choice.answering}
            onClick={() =>
              setRanked(isRanked ? ranked.filter((each) => each !== place) : [...ranked, place])
            }
          >
            <DominionCard card={card} lit={isRanked} />
            <b class={classes("dominion-rank", isRanked && "ranked")}>
              {rank === 1 ? t("depth.top") : rank}
            </b>
            <Mark of={`topdeck ${card}`} />
          </button>
        );
      })}
    </div>
  );
}
