import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { holdBack } from "../../../kit/input/taps";
import { Mark } from "../../../kit/Mark";
import { Coin } from "../art/icons";
import { facts } from "./cards";
import { Face, inOneLine, wording } from "./DominionCard";
import { playableActions } from "./moves";
import type { Shown } from "./shown";
import type { Choice } from "./useChoice";

export function Supply({ view, choice }: { view: Shown; choice: Choice }) {
  const t = useT();
  const { affordable, pileVerb } = choice;
  const { edition } = view.options;
  const watching = view.seat === null;
  const cards = Object.keys(view.supply);
  const isBasic = (card: string) => facts(card).set === "basic";
  // While an Action waits to be played, the piles do not call for attention.
  const choosing = affordable.length > 0 && !playableActions(choice.legal).length;
  const tap = (card: string, button: HTMLElement) => {
    // A second tap takes the card, so it must not be the other half of this one.
    if (card !== choice.pile) holdBack(button);
    choice.tapPile(card);
  };
  const pile = (card: string) => {
    const left = view.supply[card] ?? 0;
    const { cost } = facts(card);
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
          {t("pile", { card, cost, left })} {inOneLine(card, t, edition)}
        </span>
        <span
          class="only-seen"
          aria-hidden="true"
          data-card={card}
          data-again={picked && choice.canTake(card) ? t(`do.${pileVerb}`) : undefined}
        >
          <Face card={card} text={watching ? wording(card, t, edition)[1] : undefined} />
          <Coin>{cost}</Coin>
          <span key={left} class="dominion-left">
            {left}
          </span>
        </span>
        <Mark of={`${pileVerb} ${card}`} />
      </button>
    );
  };
  return (
    <section class="dominion-supply" aria-label={t("supply")}>
      <div class="dominion-basics">{cards.filter(isBasic).map(pile)}</div>
      <div class="dominion-kingdom">{cards.filter((card) => !isBasic(card)).map(pile)}</div>
    </section>
  );
}
