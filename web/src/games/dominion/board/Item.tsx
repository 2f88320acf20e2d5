import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Coin } from "../art/icons";
import { coloursOf, facts } from "./cards";
import { inOneLine, Picture } from "./DominionCard";

/** A card in the lobby's picker: its name, its cost and what it does. */
export function Item({ item: card }: { item: string }) {
  const t = useT();
  return (
    <span class={classes("dominion-item", coloursOf(card))}>
      <Picture card={card} />
      <b>{t(`card.${card}`)}</b>
      <span class="unseen">{t("cost")}</span>
      <Coin>{facts(card).cost}</Coin>
      <small>{inOneLine(card, t)}</small>
    </span>
  );
}
