import { type Translate, useT } from "../../../i18n/texts";
import { Card } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { ART } from "../art/drawings";
import { Coin, Shield, Sign } from "../art/icons";
import { BONUSES, type Bonuses, coloursOf, type Facts, facts, is } from "./cards";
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

const inWords = (bonuses: Bonuses, t: Translate) =>
  BONUSES.filter((bonus) => bonuses[bonus]).map((bonus) =>
    t(`bonus.${bonus}`, { count: bonuses[bonus] }),
  );

/** The first of these texts that there is. */
const textOf = (t: Translate, ...keys: string[]) =>
  keys
    .filter(t.has)
    .slice(0, 1)
    .map((key) => t(key));

/**
 * A card's plain bonuses in words, then the rest in lines: what it does now (`text.<card>`), next
 * turn (`later.<card>`, after the bonuses), and without being played (`note.<card>`).
 */
export function wording(
  card: string,
  t: Translate,
  edition?: string,
  printed = facts(card),
): [string[], string] {
  const bonuses = inWords(printed, t);
  const { points } = printed;
  if (points) bonuses.push(t("bonus.points", { count: points, size: Math.abs(points) }));
  const later = [...inWords(printed.next, t), ...textOf(t, `later.${card}`)];
  const lines = [
    ...textOf(t, `text.${card}.${edition}`, `text.${card}`),
    ...(later.length ? [t("bonus.next", { bonuses: t.list(later) })] : []),
    ...textOf(t, `note.${card}`),
  ];
  return [bonuses, lines.join("\n")];
}

export function inOneLine(card: string, t: Translate, edition?: string, printed?: Facts): string {
  const [bonuses, text] = wording(card, t, edition, printed);
  return [t.list(bonuses), text].filter(Boolean).join(t.language === "en" ? ". " : "。");
}

/** About how wide a text is, so that its style can shrink it to fit. */
const emsOf = (text: string) => [...text].reduce((sum, letter) => sum + emOf(letter), 0);
const emOf = (letter: string) =>
  letter > "\u2e7f" ? 1 : /[MWmw]/.test(letter) ? 1 : /[ '.,:Ifijlrt]/.test(letter) ? 0.42 : 0.7;

export const widthOf = (text: string) => ({ "--ems": emsOf(text) });

function Name({ card }: { card: string }) {
  const t = useT();
  const name = t(`card.${card}`);
  return (
    <span class="dominion-name" style={widthOf(name)}>
      {name}
    </span>
  );
}

/** A cost that is not the printed one has another colour, and the printed one struck out. */
export function Cost({ card, cost = facts(card).cost }: { card: string; cost?: number }) {
  const t = useT();
  const printed = facts(card).cost;
  return (
    <span class={classes("dominion-cost", cost !== printed && "changed")}>
      <Coin>{cost}</Coin>
      {cost !== printed && <s title={t("cost.printed", { cost: printed })}>{printed}</s>}
    </span>
  );
}

function BonusSigns({ of }: { of: Bonuses }) {
  return BONUSES.filter((bonus) => of[bonus]).map((bonus) =>
    bonus === "coins" ? (
      <Coin key={bonus}>{of.coins}</Coin>
    ) : (
      <span key={bonus}>
        {of[bonus]}
        <Sign name={bonus} />
      </span>
    ),
  );
}

/** The bonuses as signs, for a card that is too small for words. */
function Signs({ card }: { card: string }) {
  const t = useT();
  const printed = facts(card);
  const [gist] = textOf(t, `gist.${card}`);
  return (
    <span class="dominion-signs">
      <BonusSigns of={printed} />
      {(printed.points !== 0 || is("victory", card)) && <Shield>{printed.points || "?"}</Shield>}
      {gist ? (
        <>
          <Sign name="text" />
          <small style={widthOf(gist)}>{gist}</small>
        </>
      ) : (
        is("duration", card) && (
          <span class="dominion-next">
            <BonusSigns of={printed.next} />
          </span>
        )
      )}
    </span>
  );
}

/** It fills whatever holds it: a card, or a pile of the supply. `text` shows where there is room. */
export function Face({ card, text }: { card: string; text?: string }) {
  return (
    <span class={classes("dominion-face", coloursOf(card))}>
      <Name card={card} />
      <Picture card={card} />
      {text && (
        <span class="dominion-text" style={{ "--side": Math.sqrt(emsOf(text)) }}>
          {text}
        </span>
      )}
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
  /** It is ringed: it asks the question, or is about to be played. */
  lit?: boolean;
}

/** Its spot takes the taps and stays put, so a card in flight is in the way of none. */
export function DominionCard({ card, id, from, copies = 1, lit }: Props) {
  const t = useT();
  const name = card ? t(`card.${card}`) : t("card_back");
  return (
    <span class={classes("dominion-spot", lit && "lit")} data-card={card ?? undefined}>
      <Card id={id} from={from} label={copies > 1 ? `${name} ×${copies}` : name}>
        {card ? <Face card={card} /> : <span class="dominion-back" />}
      </Card>
      {copies > 1 && (
        <span key={copies} class="dominion-copies" aria-hidden="true">
          {copies}
        </span>
      )}
    </span>
  );
}

interface FullProps {
  card: string;
  edition?: string;
  /** Its cost just now, and its facts in this game, where they may not be the printed ones. */
  cost?: number;
  printed?: Facts;
}

export function FullCard({ card, edition, cost, printed = facts(card) }: FullProps) {
  const t = useT();
  const { types } = printed;
  const [bonuses, text] = wording(card, t, edition, printed);
  return (
    <div class={classes("dominion-full", coloursOf(card, types))}>
      <strong>{t(`card.${card}`)}</strong>
      <Picture card={card} />
      <div class="dominion-wording">
        {bonuses.map((line) => (
          <b key={line}>{line}</b>
        ))}
        {text
          .split("\n")
          .filter(Boolean)
          .map((line) => (
            <span key={line}>{line}</span>
          ))}
      </div>
      <div class="dominion-types">
        <span class="unseen">{t("cost")}</span>
        <Cost card={card} cost={cost} />
        <span>{types.map((type) => t(`type.${type}`)).join(" · ")}</span>
      </div>
    </div>
  );
}
