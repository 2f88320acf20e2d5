import { useMemo } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Slot } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { rising } from "../../../kit/lists";
import { Mark } from "../../../kit/Mark";
import { NimmtCard } from "./NimmtCard";
import type { Shown } from "./shown";
import type { Choice } from "./useChoice";

/** The open deck of a draft. The others' picks leave gaps, which close after the player's own. */
export function Offer({ view, choice }: { view: Shown; choice: Choice }) {
  const t = useT();
  const earlier = useMemo(() => view.offer, [view.hand?.length ?? view.offer.length]);
  const places = rising([...new Set([...earlier, ...view.offer])]);
  return (
    <div class={classes("nimmt-offer", view.totals.length > 4 && "many")}>
      <fieldset class="hand spread" aria-label={t("offer.label")}>
        {places.map((card) => {
          const move = `draft ${card}`;
          return view.offer.includes(card) ? (
            <button
              key={card}
              type="button"
              class="held"
              aria-pressed={choice.isPicked(move)}
              data-meaning={`${card} ${choice.meaningOf(move)}`}
              onClick={() => choice.tap(move)}
            >
              <NimmtCard card={card} from="deck" />
              <Mark of={move} />
            </button>
          ) : (
            <Slot key={card} />
          );
        })}
      </fieldset>
    </div>
  );
}
