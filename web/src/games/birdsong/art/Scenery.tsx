import type { Season } from "../board/cards";
import { Emblem } from "../board/SongCard";
import { Bird, Blossom, BOUGH, Cloud, Leaf, Maple, Snowflake, Wings } from "./motifs";

const MOTIFS = { spring: Blossom, summer: Leaf, autumn: Maple, winter: Snowflake };
const SHADES: Record<Season, string[]> = {
  spring: ["#ee7f9d", "#f6b0c2"],
  summer: ["#3f8f55", "#74b356"],
  autumn: ["#d4502a", "#e8962e"],
  winter: ["#6f9bd0", "#fff"],
};

/** Where the bough bears something, and how large. */
const TWIGS = [
  [14, 56, 0.36],
  [34, 86, 0.3],
  [52, 58, 0.26],
  [78, 80, 0.34],
  [112, 40, 0.24],
  [134, 82, 0.28],
  [166, 90, 0.34],
  [186, 46, 0.26],
  [194, 80, 0.2],
  [212, 28, 0.32],
] as const;
const MIDDLE_HILLS =
  "M0 230c80-50 130-40 200-6s140 10 210-14 130 30 210 26 120-56 200-44 130 54 210 30 110-36 170-20v218H0z";
const DRIFTERS = [7, 62, 31, 88, 18, 49, 75, 39, 96];

export function SeasonEmblem({ season }: { season: Season }) {
  const Motif = MOTIFS[season];
  return (
    <Emblem>
      <Motif fill={SHADES[season][0]} />
    </Emblem>
  );
}

/** Without seasons it is in leaf and in flower at once. */
export function Bough({ season }: { season: Season | null }) {
  return (
    <svg class="birdsong-bough" viewBox="0 -10 240 125" aria-hidden="true">
      {season === "winter" && <path d={BOUGH} transform="translate(0 -4)" fill="#fff" />}
      <path d={BOUGH} fill="var(--bark)" />
      {TWIGS.map(([x, y, size], nth) => {
        // Plum blossom is what flowers in the snow.
        const grown = season ?? (nth % 3 ? "summer" : "spring");
        const Motif = grown === "winter" ? Blossom : MOTIFS[grown];
        return (
          <Motif
            key={x}
            fill={grown === "winter" ? "#fff" : SHADES[grown][nth % 2]}
            transform={`translate(${x} ${y}) rotate(${x * 7}) scale(${grown === "winter" ? size * 0.6 : size})`}
          />
        );
      })}
      <Bird transform="translate(150 20) scale(.52)" />
    </svg>
  );
}

/** The landscape behind the table. */
export function Scenery({ season }: { season: Season | null }) {
  return (
    <div class="birdsong-scenery" aria-hidden="true">
      <svg
        class="birdsong-hills"
        viewBox="0 0 1200 420"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        <Cloud transform="translate(980 50) scale(2.2)" fill="var(--cloud)" />
        <Cloud transform="translate(450 40) scale(1.3)" fill="var(--cloud)" />
        <path d="M0 170c50-10 70-80 120-84s60 70 110 66 50-40 90-36 60 60 120 44 60-84 104-86 56 76 106 76 50-50 86-48 60 66 124 56 70-104 124-104 66 92 116 92 60-30 100-26v300H0z" />
        <path d={MIDDLE_HILLS} />
        <path d={MIDDLE_HILLS} />
        <path d="M0 296c140-36 260-6 400 0s260-30 420-18 260 26 380-4v146H0z" />
      </svg>
      <svg class="birdsong-flock" viewBox="0 0 120 60" aria-hidden="true">
        <Wings transform="translate(96 14) rotate(-20) scale(.3)" />
        <Wings transform="translate(56 30) rotate(-12) scale(.22)" />
        <Wings transform="translate(22 46) rotate(-24) scale(.17)" />
      </svg>
      {season &&
        DRIFTERS.map((across, nth) => {
          const Motif = MOTIFS[season];
          return (
            <span
              key={`${season}${across}`}
              class="birdsong-drifter"
              style={{ left: `${across}%`, "--nth": nth }}
            >
              <Emblem>
                <Motif fill={SHADES[season][1]} />
              </Emblem>
            </span>
          );
        })}
    </div>
  );
}
