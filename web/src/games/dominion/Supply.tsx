import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { facts } from "./cards";
import { Face, inOneLine } from "./DominionCard";
import { Coin } from "./icons";
import type { Choice } from "./useChoice";
import type { View } from "./view";

export function Supply({ view, choice }: { view: View; choice: Choice }) {
  const t = useT();
  const cards = Object.keys(view.supply);
  const isBasic = (card: string) => facts(card).edition === "basic";
  // While an Action waits to be played, the piles do not call for attention.
  const choosing = cards.some(choice.movesToTake) && !choice.actions.length;
  const pile = (card: string) => {
    const left = view.supply[card] ?? 0;
    const { cost } = facts(card);
    const offer = choosing && (choice.movesToTake(card) ? "offered" : "beyond");
    return (
      <button
        key={card}
        type="button"
        class={classes("dominion-pile", offer, !left && "empty", left > 0 && left < 3 && "low")}
        data-anchor={`pile-${card}`}
        aria-pressed={choice.pile === card}
        onClick={() => choice.tapPile(card)}
      >
        <span class="unseen">
          {t("pile", { card, cost, left })} {inOneLine(card, t, view.options.edition)}
        </span>
        <span class="only-seen" aria-hidden="true">
          <Face card={card} />
          <Coin>{cost}</Coin>
          <span key={left} class="dominion-left">
            {left}
          </span>
        </span>
        <Mark of={[`buy ${card}`, view.question?.card !== "thief" && `gain ${card}`]} />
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
