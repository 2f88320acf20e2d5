import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { holdBack } from "../../../kit/input/taps";
import { without } from "../../../kit/lists";
import { Mark } from "../../../kit/Mark";
import { Sign } from "../art/icons";
import { inCostOrder, is } from "./cards";
import { Cost, Face, inOneLine, wording } from "./DominionCard";
import { playableActions } from "./moves";
import { aimedAt, costOf, factsIn, kingdomOf, type Shown } from "./shown";
import type { Choice } from "./useChoice";

export function Supply({ view, choice }: { view: Shown; choice: Choice }) {
  const t = useT();
  const { affordable, pileVerb } = choice;
  const { edition } = view.options;
  const watching = view.seat === null;
  const kingdom = inCostOrder(kingdomOf(view));
  const basics = inCostOrder(without(Object.keys(view.supply), kingdom));
  const byType = ["treasure", "victory", "curse"].flatMap((type) =>
    basics.filter((card) => is(type, card)),
  );
  // While an Action waits to be played, the piles do not call for attention.
  const choosing = affordable.length > 0 && !playableActions(choice.legal).length;
  const tap = (card: string, button: HTMLElement) => {
    // A second tap takes the card, so it must not be the other half of this one.
    if (card !== choice.pile) holdBack(button);
    choice.tapPile(card);
  };
  const pile = (card: string) => {
    const left = view.supply[card] ?? 0;
    const cost = costOf(view, card);
    const attack = aimedAt(view, card);
    const offer = choosing && (affordable.includes(card) ? "offered" : "beyond");
    const picked = choice.pile === card;
    return (
      <button
        key={card}
        type="button"
        class={classes("dominion-pile", offer, !left && "empty", left > 0 && left < 3 && "low")}
        data-anchor={`pile-${card}`}
        data-meaning={card}
        aria-pressed={picked}
        onClick={({ currentTarget }) => tap(card, currentTarget)}
      >
        <span class="unseen">
          {t("pile", { card, cost, left })} {inOneLine(card, t, edition, factsIn(view, card))}
          {attack && ` ${t("loss.aimed", { attack, card })}`}
        </span>
        <span
          class="only-seen"
          aria-hidden="true"
          data-card={card}
          data-again={picked && choice.canTake(card) ? t(`do.${pileVerb}`) : undefined}
        >
          <Face card={card} text={watching ? wording(card, t, edition)[1] : undefined} />
          <Cost card={card} cost={cost} />
          {attack && (
            <span class="dominion-aimed">
              <Sign name="warning" />
            </span>
          )}
          <span key={left} class="dominion-left">
            {left}
          </span>
        </span>
        <Mark of={`${pileVerb} ${card}`} />
      </button>
    );
  };
  return (
    <section class="dominion-supply" data-basics={basics.length} aria-label={t("supply")}>
      <div class="dominion-basics">{byType.map(pile)}</div>
      <div class="dominion-kingdom">{kingdom.map(pile)}</div>
    </section>
  );
}
