/** The cards, as the lobby shows them. */
import { type Translate, useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import type { Catalogue } from "../../../kit/table";
import { Coin } from "../art/icons";
import { coloursOf, facts, inCostOrder, inTableOrder, KINGDOMS } from "../board/cards";
import { inOneLine, Picture } from "../board/DominionCard";
import { kingdomOf, type Shown } from "../board/shown";

const typesOf = (card: string, t: Translate) =>
  facts(card)
    .types.map((type) => t(`type.${type}`))
    .join(" · ");

function Item({ item: card }: { item: string }) {
  const t = useT();
  return (
    <span class={classes("dominion-item", coloursOf(card))}>
      <Picture card={card} />
      <span>
        <b>{t(`card.${card}`)}</b> <small>{typesOf(card, t)}</small>
      </span>
      <span class="unseen">{t("cost")}</span>
      <Coin>{facts(card).cost}</Coin>
      <small>{inOneLine(card, t)}</small>
    </span>
  );
}

export const catalogue: Catalogue = {
  label: "card",
  Item,
  inOrder: inCostOrder,
  shelfOf: (card) => `option.sets.${facts(card).set}`,
  wordsOf: (card, t) => `${typesOf(card, t)} ${inOneLine(card, t)}`,
  itemsOf: (kingdom) => inTableOrder(KINGDOMS.get(kingdom) ?? []),
};

export const dealt = (view: Shown) => ({
  edition: view.options.edition,
  kingdom: inCostOrder(kingdomOf(view)),
  colonies: "colony" in view.supply ? "always" : "never",
});
