/** The cards, in a box of 100 × 136. */

import { CARDS, type CardName } from "../board/cards";
import { Bird, Blossom, Gust, Leaf, Moon, Wings } from "./motifs";

export const BRUSH =
  '"Kaiti TC", "Kaiti SC", DFKai-SB, KaiTi, "Noto Serif CJK HK", "Songti TC", serif';

const COLOURS: Record<CardName, [paper: string, ink: string]> = {
  bird: ["#fdf8ea", "#44601f"],
  ten: ["#fdf8ea", "#1f5f9e"],
  hundred: ["#fdf8ea", "#17735a"],
  thousand: ["#fdf8ea", "#b0501a"],
  myriad: ["#fdf8ea", "#7a3596"],
  flower: ["#fde6ea", "#a8234b"],
  wind: ["#d9f1ee", "#14616c"],
  moon: ["#232b5c", "#fbe29a"],
};

interface Props {
  card: CardName;
  glyph: string;
  /** For those who do not read the glyph. */
  name?: string;
  /** What it adds to a phrase. A bird or flower may go without. */
  worth?: number;
}

export function Face({ card, glyph, name, worth }: Props) {
  const [paper, ink] = COLOURS[card];
  const place = CARDS.indexOf(card);
  const isNumber = place >= 1 && place <= 4;
  const adds = worth ?? place;
  const apart = Math.min(20, 80 / adds);
  return (
    <g fill={ink} font-weight="700">
      <rect width="100" height="136" rx="11" fill={paper} />
      <rect x="4" y="4" width="92" height="128" rx="8" fill="none" stroke={ink} opacity=".35" />
      {isNumber ? (
        <>
          <path d="M0 11A11 11 0 0111 0h78a11 11 0 0111 11v23H0z" />
          <text x="8" y="27" font-size="27" fill={paper}>
            +{adds}
          </text>
          <text x="50" y="89" font-size="54" font-family={BRUSH} text-anchor="middle">
            {glyph}
          </text>
          {Array.from({ length: adds }, (_, nth) => (
            <Wings
              key={nth}
              fill={ink}
              transform={`translate(${50 + apart * (nth - (adds - 1) / 2)} ${name ? 105 : 113}) rotate(-12) scale(.235)`}
            />
          ))}
        </>
      ) : (
        <>
          <Picture card={card} />
          {worth && (
            <>
              <path d="M0 11A11 11 0 0111 0h21v26a8 8 0 01-8 8H0z" />
              <text x="16" y="27" font-size="27" text-anchor="middle" fill={paper}>
                {worth}
              </text>
            </>
          )}
          <text x={worth ? 35 : 8} y={worth ? 30 : 33} font-size="29" font-family={BRUSH}>
            {glyph}
          </text>
        </>
      )}
      {name && (
        <text x="50" y="128" font-size="16" text-anchor="middle">
          {name}
        </text>
      )}
    </g>
  );
}

function Picture({ card }: { card: CardName }) {
  if (card === "moon") return <Moon transform="translate(52 73) scale(1.05)" />;
  if (card === "wind") {
    return (
      <>
        <Gust transform="translate(52 74) scale(.98)" />
        <Leaf transform="translate(78 28) rotate(55) scale(.26)" fill="#5aa86a" />
      </>
    );
  }
  if (card === "flower") {
    return (
      <>
        <path d="M8 112C30 98 60 70 80 26" fill="none" stroke="#6b4630" stroke-width="3" />
        <Blossom transform="translate(52 74) scale(.95)" />
        <Blossom transform="translate(79 26) rotate(20) scale(.3)" fill="#f4a3b8" />
      </>
    );
  }
  return (
    <>
      <circle cx="62" cy="56" r="27" fill="#f6d9b0" />
      <path d="M8 110c28-8 52-2 85-14" fill="none" stroke="#6b4630" stroke-width="3.5" />
      <Leaf transform="translate(84 106) rotate(130) scale(.2)" />
      <Bird transform="translate(51 73)" />
    </>
  );
}

export function Back() {
  return (
    <>
      <rect width="100" height="136" rx="11" fill="#9c2f2a" />
      <rect
        x="7"
        y="7"
        width="86"
        height="122"
        rx="6"
        fill="none"
        stroke="#f0cf8a"
        stroke-width="3"
      />
      <circle cx="50" cy="68" r="31" fill="#f0cf8a" />
      <Blossom transform="translate(50 68) scale(.7)" fill="#9c2f2a" />
    </>
  );
}
