import { type Translate, useT } from "../../i18n/texts";
import { Card } from "../../kit/Card";
import { classes } from "../../kit/classes";
import { ART } from "./art";
import { BONUSES, colourOf, facts, is } from "./cards";
import { Coin, Shield, Sign } from "./icons";
import "./cards.css";

export function Picture({ card }: { card: string }) {
  const [sky, ...shapes] = ART[card] ?? ["none"];
  return (
    <svg
      class="dominion-picture"
      viewBox="0 0 100 70"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="100" height="70" fill={sky} />
      {shapes.map(([colour, path, width], layer) =>
        width ? (
          <path key={layer} d={path} fill="none" stroke={colour} stroke-width={width} />
        ) : (
          <path key={layer} d={path} fill={colour} />
        ),
      )}
    </svg>
  );
}

/** A card's plain bonuses in words, then the rest of its text. */
export function wording(card: string, t: Translate, edition?: string): [string[], string] {
  const printed = facts(card);
  const bonuses = BONUSES.filter((bonus) => printed[bonus]).map((bonus) =>
    t(`bonus.${bonus}`, { count: printed[bonus] }),
  );
  const { points } = printed;
  if (points) bonuses.push(t("bonus.points", { count: points, size: Math.abs(points) }));
  const key = [`text.${card}.${edition}`, `text.${card}`].find(t.has);
  return [bonuses, key ? t(key) : ""];
}

export function inOneLine(card: string, t: Translate, edition?: string): string {
  const [bonuses, text] = wording(card, t, edition);
  return [t.list(bonuses), text].filter(Boolean).join(t.language === "en" ? ". " : "。");
}

/** About how wide a text is, so that its style can shrink it to fit. */
function widthOf(text: string) {
  const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.65), 0);
  return { "--ems": ems };
}

function Name({ card }: { card: string }) {
  const t = useT();
  const name = t(`card.${card}`);
  return (
    <span class="dominion-name" style={widthOf(name)}>
      {name}
    </span>
  );
}

/** The bonuses as signs, for a card that is too small for words. */
function Signs({ card }: { card: string }) {
  const t = useT();
  const printed = facts(card);
  return (
    <span class="dominion-signs">
      {BONUSES.filter((bonus) => printed[bonus]).map((bonus) =>
        bonus === "coins" ? (
          <Coin key={bonus}>{printed.coins}</Coin>
        ) : (
          <span key={bonus}>
            {printed[bonus]}
            <Sign name={bonus} />
          </span>
        ),
      )}
      {(printed.points !== 0 || is("victory", card)) && <Shield>{printed.points || "?"}</Shield>}
      {t.has(`gist.${card}`) && (
        <>
          <Sign name="text" />
          <small style={widthOf(t(`gist.${card}`))}>{t(`gist.${card}`)}</small>
        </>
      )}
    </span>
  );
}

/** It fills whatever holds it: a card, or a pile of the supply. */
export function Face({ card }: { card: string }) {
  return (
    <span class={classes("dominion-face", `is-${colourOf(card)}`)} data-card={card}>
      <Name card={card} />
      <Picture card={card} />
      <Signs card={card} />
    </span>
  );
}

interface Props {
  /** Null is face down. */
  card: string | null;
  id?: string;
  from?: string;
  /** How many lie on one another. */
  copies?: number;
  class?: string;
}

export function DominionCard({ card, id, from, copies = 1, ...props }: Props) {
  const t = useT();
  const name = card ? t(`card.${card}`) : t("card_back");
  return (
    <Card id={id} from={from} class={props.class} label={copies > 1 ? `${name} ×${copies}` : name}>
      {card ? <Face card={card} /> : <span class="dominion-back" />}
      {copies > 1 && <span class="dominion-copies">×{copies}</span>}
    </Card>
  );
}

export function FullCard({ card, edition }: { card: string; edition?: string }) {
  const t = useT();
  const { cost, types } = facts(card);
  const [bonuses, text] = wording(card, t, edition);
  return (
    <div class={classes("dominion-full", `is-${colourOf(card)}`)}>
      <strong>{t(`card.${card}`)}</strong>
      <Picture card={card} />
      <div class="dominion-wording">
        {bonuses.map((line) => (
          <b key={line}>{line}</b>
        ))}
        {text && <span>{text}</span>}
      </div>
      <div class="dominion-types">
        <span class="unseen">{t("cost")}</span>
        <Coin>{cost}</Coin>
        {types.map((type) => t(`type.${type}`)).join(" · ")}
      </div>
    </div>
  );
}
