/** Player cards: large in a hand, and as small chips in lists. */
import type { ComponentChildren } from "preact";
import { useT } from "../../../i18n/texts";
import { Card } from "../../../kit/Card";
import { classes } from "../../../kit/classes";
import { CubeIcon, GlyphIcon } from "../art/drawings";
import { COLOURS, type Cubes } from "./shown";
import { cityNamed, isCity } from "./world";

const tint = (card: string) =>
  `pandemic-${isCity(card) ? cityNamed(card).colour : card === "epidemic" ? "germ" : "event"}`;

const Stub = ({ card }: { card: string }) => (
  <span class="pandemic-stub">
    {isCity(card) ? <CubeIcon colour={cityNamed(card).colour} /> : <GlyphIcon name={card} />}
  </span>
);

export function useCardLabel(): (card: string) => string {
  const t = useT();
  return (card) =>
    isCity(card) ? t("card.label", { card, colour: cityNamed(card).colour }) : t(`card.${card}`);
}

/** Every city gets a skyline of its own, out of the letters of its name. */
function skyline(city: string): string {
  const roofs = Array.from({ length: 10 }, (_, place) => {
    const code = city.charCodeAt(place % city.length) * (place + 3);
    return `V${26 - (code % 19)}${code % 4 ? "h6" : "l3-5 3 5"}`;
  });
  return `M0 32${roofs.join("")}V32z`;
}

export function PlayerCard({ card, glides }: { card: string; glides?: boolean }) {
  const t = useT();
  const label = useCardLabel()(card);
  return (
    <Card
      id={glides ? `card-${card}` : undefined}
      from="deck"
      label={label}
      class={classes("pandemic-card", tint(card))}
    >
      <Stub card={card} />
      <span class="pandemic-card-name">
        {t(t.has(`short.${card}`) ? `short.${card}` : `card.${card}`)}
      </span>
      <span class="pandemic-card-art">
        {isCity(card) ? (
          <svg viewBox="0 0 60 32" preserveAspectRatio="none" aria-hidden="true">
            <path d={skyline(card)} />
          </svg>
        ) : (
          <GlyphIcon name={card} />
        )}
      </span>
    </Card>
  );
}

export function Chip(props: { card: string; glides?: boolean; children?: ComponentChildren }) {
  const t = useT();
  const { card } = props;
  return (
    <span
      class={classes("pandemic-chip", tint(card))}
      data-piece={props.glides ? `card-${card}` : undefined}
      data-from="deck"
    >
      <Stub card={card} />
      <span class="pandemic-chip-name">{t(`card.${card}`)}</span>
      {props.children}
    </span>
  );
}

export function CubeCount({ cubes = {} }: { cubes?: Cubes }) {
  const t = useT();
  return (
    <>
      {COLOURS.filter((colour) => cubes[colour]).map((colour) => (
        <span
          key={colour}
          class="pandemic-count"
          role="img"
          aria-label={t("cubes.label", { colour, count: cubes[colour] })}
        >
          {Array.from({ length: cubes[colour] ?? 0 }, (_, place) => (
            <CubeIcon key={place} colour={colour} />
          ))}
        </span>
      ))}
    </>
  );
}

/** With `cubes`, each city shows how sick it is. */
export function Chips({ cards, cubes }: { cards: string[]; cubes?: Record<string, Cubes> }) {
  const t = useT();
  if (!cards.length) return <p class="soft">{t("piles.none")}</p>;
  return (
    <ul class="pandemic-chips">
      {cards.map((card, place) => (
        <li key={card + place}>
          <Chip card={card}>{cubes && <CubeCount cubes={cubes[card]} />}</Chip>
        </li>
      ))}
    </ul>
  );
}
