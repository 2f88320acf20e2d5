/** The pieces, each drawn about the origin. The home page loads this too, for the cover. */
import type { ComponentChildren } from "preact";
import type { Colour } from "../board/shown";
import { ROLES } from "./roles";

// Each disease has a shape as well as a colour.
export const SHAPES: Record<Colour, string> = {
  blue: "M-6-6h12v12h-12z",
  yellow: "M0-7.4 7.6 6h-15.2z",
  black: "M0-8 7.4 0 0 8-7.4 0z",
  red: "M0-6.8a6.8 6.8 0 110 13.6 6.8 6.8 0 010-13.6z",
};
const FACETS: Record<Colour, string> = {
  blue: "M-6-6h12l-3 3h-6v6l-3 3z",
  yellow: "M0-7.4v9l-7.6 4.4z",
  black: "M0-8v8h-7.4z",
  red: "M-4.6 0a4.6 4.6 0 014.6-4.6v2.4a2.2 2.2 0 00-2.2 2.2z",
};

// Strokes in a box 24 wide.
const GLYPHS: Record<string, string> = {
  silent_night: "M-1-9a9 9 0 1010 11 8 8 0 01-10-11z",
  airlift: "M-7-8h16M1-8v4M-10-3v3l8 4h7c6 0 4-8-1-8h-4l-3 3h-7M-2 8h11M2 4v4",
  immunity: "M0-9l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM-3-1l2 3 5-5",
  forecast: "M-10 0c5-9 15-9 20 0-5 9-15 9-20 0zM0-2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  lab: "M-8 8v-10l8-7 8 7v10zM0-2v7M-3.5 1.5h7",
  epidemic:
    "M0-6a6 6 0 100 12 6 6 0 000-12M0-6v-4M0 6v4M-6 0h-4M6 0h4M4-4l3-3M-4 4l-3 3M4 4l3 3M-4-4l-3-3",
  outbreak: "M0-10l2.5 6 6.5-2-3.5 6 4 5.5-6.5-.5-3 5.5-2.5-6-7 1.5 4-6-3.5-6 6.5 2z",
  turns: "M-6-9h12M-6 9h12M-5-9c0 9 10 9 10 18M5-9c0 9-10 9-10 18",
  cards: "M-8-5h11v14h-11zM-4-5v-4h12v14h-5",
  move: "M-9 1l18-9-6 17-4-7z",
  treat: "M3-9l6 6M6-6l-2 2M1-7l6 6M2-6l-8 8v4h4l8-8M-6 6l-3 3M-2-1l2 2",
  cure: "M-5-9h10M-3-9v5c-7 3-6 13 3 13s10-10 3-13v-5M-6 3h12",
  share: "M-8-4h15l-4-4M8 4h-15l4 4",
  retrieve: "M-8 3v5h16v-5M0 3v-11M-4-4l4-4 4 4",
  pass: "M-4-7v14M4-7v14",
  point: "M0 10c-11-11-7-19 0-19s11 8 0 19zM0-3v.5",
};
GLYPHS.free_lab = GLYPHS.build = GLYPHS.lab ?? "";

export function Glyph({ name, ...props }: { name: string; transform?: string; stroke?: string }) {
  const line = { "stroke-linecap": "round", "stroke-linejoin": "round" } as const;
  return (
    <path
      d={GLYPHS[name] ?? ROLES[name]?.emblem}
      fill="none"
      stroke="currentColor"
      stroke-width="2.2"
      {...line}
      {...props}
    />
  );
}

export function Cube({ colour }: { colour: Colour }) {
  return (
    <g class={`pandemic-cube pandemic-${colour}`}>
      <path d={SHAPES[colour]} />
      <path d={FACETS[colour]} fill="#fff" stroke="none" opacity=".4" />
    </g>
  );
}

export function Pawn({ job }: { job: string }) {
  return (
    <>
      <path
        d="M-9.5 13c-1-9 1-14 5-17a6.5 6.5 0 119 0c4 3 6 8 5 17-5 2.5-14 2.5-19 0z"
        fill={ROLES[job]?.colour}
        stroke="#fff"
        stroke-width="1.6"
      />
      <Glyph name={job} stroke="#fff" transform="translate(0 5.5) scale(.6)" />
    </>
  );
}

export function Lab() {
  return (
    <>
      <path d="M-10 10v-12l10-9 10 9v12z" fill="#fff" stroke="#17384a" stroke-width="1.6" />
      <path d="M0-3v10M-5 2h10" stroke="#0b8f6a" stroke-width="3.4" />
    </>
  );
}

/** A piece among words. */
export function Inline({ size = 24, children }: { size?: number; children: ComponentChildren }) {
  return (
    <svg
      class="pandemic-inline"
      viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

export const GlyphIcon = ({ name }: { name: string }) => (
  <Inline>
    <Glyph name={name} />
  </Inline>
);

export const CubeIcon = ({ colour }: { colour: Colour }) => (
  <Inline size={19}>
    <Cube colour={colour} />
  </Inline>
);

export const PawnIcon = ({ job = "" }: { job?: string }) => (
  <Inline size={33}>
    <Pawn job={job} />
  </Inline>
);
