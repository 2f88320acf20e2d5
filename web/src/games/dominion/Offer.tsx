import { useT } from "../../i18n/texts";
import { Hand } from "../../kit/Hand";
import { without } from "../../kit/lists";
import { Mark } from "../../kit/Mark";
import { DominionCard } from "./DominionCard";
import { type Choice, cardOf } from "./useChoice";
import type { View } from "./view";

/** The cards that ask about cards which are neither in the hand nor in the supply. */
export const OFFERING = new Set(["harbinger", "bandit", "thief", "sentry"]);

export function Offer({ view, choice }: { view: View; choice: Choice }) {
  const t = useT();
  const { question, legal, send } = choice;
  if (!question || !OFFERING.has(question.card) || !legal.length) return null;
  const label = t(`card.${question.card}`);
  if (question.card !== "sentry") {
    return (
      <div class="dominion-offer">
        <Hand
          label={label}
          items={legal.filter(cardOf)}
          phoneColumns={5}
          marks={(move) => move}
          onTap={(m) => send(m)}
        >
          {(move) => <DominionCard card={cardOf(move) ?? null} />}
        </Hand>
      </div>
    );
  }
  return (
    <div class="dominion-offer">
      {without(view.looking ?? [], view.picked ?? []).map((card, position) => (
        <fieldset key={`${card} ${position}`} aria-label={t(`card.${card}`)} class="dominion-fate">
          <DominionCard card={card} />
          <div>
            {["trash", "discard", "topdeck"].map((verb) => (
              <button
                key={verb}
                type="button"
                class="button"
                onClick={() => send(`${verb} ${card}`)}
              >
                {t(`do.${verb}`)}
                <Mark of={`${verb} ${card}`} />
              </button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
