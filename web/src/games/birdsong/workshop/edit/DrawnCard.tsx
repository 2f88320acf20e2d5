import { useT } from "../../../../i18n/texts";
import { Face } from "../../art/Face";
import type { CardName } from "../../board/cards";
import { useBench } from "../bench";

/** A card as the draft has it. Whatever holds it gives it its name. */
export function DrawnCard({ card }: { card: CardName }) {
  const t = useT();
  const { worth } = useBench().design;
  return (
    <svg class="workshop-card" viewBox="0 0 100 136" aria-hidden="true">
      <Face
        card={card}
        worth={worth[card]}
        glyph={t(`glyph.${card}`)}
        name={t.language === "en" ? t(`card.${card}`) : undefined}
      />
    </svg>
  );
}

export function DrawnCards({ cards }: { cards: CardName[] }) {
  return (
    <span class="workshop-cards">
      {cards.map((card, at) => (
        <DrawnCard key={at} card={card} />
      ))}
    </span>
  );
}
