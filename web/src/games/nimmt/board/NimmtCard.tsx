import { useT } from "../../../i18n/texts";
import { Card } from "../../../kit/Card";
import { Back, Face, headsOn } from "../art/drawings";

interface Props {
  /** Null is face down. */
  card: number | null;
  from?: string;
  /** It has a back, and turns over when its number becomes known. */
  turns?: boolean;
  /** Picked out, in a picture of the rules. */
  fresh?: boolean;
}

export function NimmtCard({ card, from, turns, fresh }: Props) {
  const t = useT();
  const drawn = (side: preact.ComponentChildren) => (
    <svg viewBox="0 0 100 136" aria-hidden="true">
      {side}
    </svg>
  );
  return (
    <Card
      id={card ? `card-${card}` : undefined}
      from={from}
      class={fresh ? "fresh" : undefined}
      label={card ? t("card.label", { card, heads: headsOn(card) }) : t("card.face_down")}
      faceDown={!card}
      back={(turns || !card) && drawn(<Back />)}
    >
      {card && drawn(<Face card={card} />)}
    </Card>
  );
}
