import { useT } from "../../../../i18n/texts";
import { DominionCard } from "../DominionCard";
import type { Choice } from "../useChoice";

/** How many of the deck's cards stay above the one that goes into it, up to `most`. */
export function Depth({ cards, most, choice }: { cards: string[]; most: number; choice: Choice }) {
  const t = useT();
  const { depth, setDepth } = choice;
  const steps = { top: 0, higher: depth - 1, lower: depth + 1, bottom: most };
  return (
    <div class="dominion-offer dominion-fates" style={{ "--rows": 1 }}>
      <div class="dominion-fate">
        <DominionCard card={cards[0] ?? null} />
        {Object.entries(steps).map(([step, to], place) => (
          <button
            key={step}
            type="button"
            class="button"
            aria-keyshortcuts={`${place + 1}`}
            onClick={() => setDepth(Math.max(0, Math.min(to, most)))}
          >
            {t(`depth.${step}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
