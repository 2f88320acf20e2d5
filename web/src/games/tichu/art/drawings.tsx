/** The drawings. A card is 100 by 140, and can be told from its left third. */
import { faceOf, suitOf } from "../board/cards";
import { Dog, Dragon, Phoenix, Sparrow } from "./creatures";

const FONT = "'Arial Narrow', 'Roboto Condensed', Arial, 'Noto Sans', sans-serif";

// Each is 40 across, around the origin.
const SUITS: Record<string, { ink: string; tint: string; path: string }> = {
  g: {
    ink: "#0f7a45",
    tint: "#d5eedb",
    path: "M0-19a19 19 0 100 38 19 19 0 000-38zM0-15a15 15 0 110 30 15 15 0 010-30zM0-13a13 13 0 100 26 13 13 0 000-26zM0-5.5a5.5 5.5 0 110 11 5.5 5.5 0 010-11z",
  },
  s: {
    ink: "#24242e",
    tint: "#e0dfe2",
    path: "M0-23l5.5 8V5H13v5H3v7h2v5H-5v-5h2v-7h-10V5h7.5v-20z",
  },
  b: {
    ink: "#1859b8",
    tint: "#d8e6f8",
    path: "M0-23Q3-13 13-13L10-9H5v3Q10-2 17-3L14 2H7v3Q13 9 21 8L17 13H10v8H3v-7H-3v7h-7v-8h-7l-4-5Q-13 9-7 5V2h-7l-3-5Q-10-2-5-6v-3h-5l-3-4Q-3-13 0-23z",
  },
  r: {
    ink: "#c9251c",
    tint: "#fadcd3",
    path: "M0-20L5.6-6.7 20-5.5 9 4l3.4 14L0 10.5-12.4 18-9 4l-11-9.5 14.4-1.200z",
  },
};

const SPECIALS = {
  mahjong: { Creature: Sparrow, paper: "#e9f3d2", ink: "#35591f", index: "1" },
  dog: { Creature: Dog, paper: "#cfe4ee", ink: "#23475c", index: "狗" },
  phoenix: { Creature: Phoenix, paper: "#c0311f", ink: "#fff3c9", index: "鳳" },
  dragon: { Creature: Dragon, paper: "#12494d", ink: "#ffd95e", index: "龍" },
};

const CROWNS: Record<string, string> = {
  j: "M-13 5Q-13-7 0-7T13 5z",
  q: "M-13 5l-3-11Q-7-2 0-10 7-2 16-6L13 5z",
  k: "M-14 5l-3-15 9 7 8-11 8 11 9-7-3 15z",
};

const PRINTED_POINTS: Record<string, number> = { 5: 5, 10: 10, k: 10, dragon: 25, phoenix: -25 };

export function Face({ card }: { card: string }) {
  const special = SPECIALS[card as keyof typeof SPECIALS];
  const points = PRINTED_POINTS[faceOf(card)] ?? 0;
  return (
    <g font-family={FONT} font-weight="700" text-anchor="middle">
      {special ? <Special {...special} /> : <Suited card={card} />}
      {points !== 0 && (
        <>
          <circle cx="81" cy="19" r="14" fill="#f6c445" stroke="#a9780f" stroke-width="1.5" />
          <text x="81" y="25" font-size={points < 0 ? 16 : 18} fill="#4a3003">
            {points}
          </text>
        </>
      )}
    </g>
  );
}

function Special({ Creature, paper, ink, index }: (typeof SPECIALS)["dog"]) {
  return (
    <>
      <rect width="100" height="140" rx="11" fill="#fffaf0" />
      <rect x="2" y="2" width="96" height="136" rx="9" fill={paper} />
      <g transform="translate(51 86) scale(.9)">
        <Creature />
      </g>
      <text x="21" y={index === "1" ? 42 : 34} font-size={index === "1" ? 46 : 30} fill={ink}>
        {index}
      </text>
    </>
  );
}

function Suited({ card }: { card: string }) {
  const face = faceOf(card);
  const { ink, tint, path } = SUITS[suitOf(card)] ?? { ink: "", tint: "", path: "" };
  const crown = CROWNS[face];
  return (
    <g fill={ink} fill-rule="evenodd">
      <rect width="100" height="140" rx="11" fill="#fffaf0" />
      <circle cx="62" cy="101" r="32" fill={face === "a" ? ink : tint} />
      <path d={path} transform="translate(62 101) scale(1.15)" fill={face === "a" ? tint : ink} />
      {crown && <path d={crown} transform="translate(62 66)" fill="#d9a11c" />}
      <text
        x="22"
        y="43"
        font-size="46"
        textLength={face === "10" ? 38 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {face.toUpperCase()}
      </text>
      <path d={path} transform="translate(20 64) scale(.6)" />
    </g>
  );
}

export function Back() {
  return (
    <>
      <rect width="100" height="140" rx="11" fill="#fff3d6" />
      <rect x="7" y="7" width="86" height="126" rx="6" fill="#12494d" />
      <path
        d="M50 30L80 70 50 110 20 70zM50 52L63 70 50 88 37 70z"
        fill="none"
        stroke="#f6c445"
        stroke-width="5"
      />
    </>
  );
}

const ICONS = {
  bomb: "M10 8a7 7 0 100 14 7 7 0 000-14M14.5 9.5l3-3M20 2v1M23 5h-1M21.5 8l-.5-.5M17 3l.5.5",
  sort: "M5 20v-5M10 20v-9M15 20V8M20 20V4",
  unsort: "M5 20V8M10 20v-5M15 20V4M20 20v-9",
  gather: "M2 12h6M5 8l4 4-4 4M22 12h-6M19 8l-4 4 4 4M12 4v16",
  pile: "M4 9l8-4 8 4-8 4zM4 14l8 4 8-4",
  tick: "M5 13l5 5 9-11",
};

export function Sign({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
