import { type Translate, useT } from "../../../i18n/texts";
import { Card } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { Face } from "../art/drawings";
import { faceOf, isSpecial, suitOf } from "./cards";

export const cardName = (card: string, t: Translate) =>
  isSpecial(card) ? t(`rank.${card}`) : t("card.label", { rank: faceOf(card), suit: suitOf(card) });

interface Props {
  card: string;
  /** The anchor from which it arrives. Without one it is a picture, and does not move. */
  from?: string;
}

export function TichuCard({ card, from }: Props) {
  const t = useT();
  return (
    <Card id={from && `card-${card}`} from={from} label={cardName(card, t)} class="tichu-card">
      <svg viewBox="0 0 100 140" aria-hidden="true">
        <Face card={card} />
      </svg>
    </Card>
  );
}

/** Cards side by side, overlapping as much as they must. */
export function Spread(props: { cards: string[]; from?: string; class?: string }) {
  return (
    <span class={classes("tichu-spread", props.class)} style={{ "--count": props.cards.length }}>
      {props.cards.map((card) => (
        <span key={card}>
          <TichuCard card={card} from={props.from} />
        </span>
      ))}
    </span>
  );
}
