/** What the cards' pictures are made of. */

/** A colour and a path. With a width it is a line. */
export type Shape = [colour: string, path: string, width?: number];
/** By card, in a box of 100 × 70: a sky, and shapes from the back to the front. */
export type Drawings = Record<string, [sky: string, ...Shape[]]>;

export const INK = "#2f2620";
export const WOOD = "#a06a3a";
export const BARK = "#63401f";
export const STONE = "#cfc9ba";
export const SLATE = "#7f7d7c";
export const RED = "#bb3a2c";
export const GOLD = "#f6c63c";
export const AMBER = "#c98a17";
export const GRASS = "#6ca64e";
export const PINE = "#2f6a3e";
export const BLUE = "#3a7cb8";
export const CREAM = "#fdf4dc";
export const SKIN = "#efbf98";
export const PLUM = "#56337f";
export const FLAME = "#f4832a";
export const DAY = "#b5dcef";
export const DUSK = "#f3c58d";
export const NIGHT = "#2b3459";
export const HALL = "#e4cfa4";
export const SEA = "#2c6f9e";
export const SAND = "#efd9a0";
export const ROSE = "#ee7fa2";
export const WINE = "#8d3b35";
export const STEEL = "#76838f";

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;
export const oval = (x: number, y: number, r: number, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;
export const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y + h}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}z`;
export const peak = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y}l${w / 2} ${-h}l${w / 2} ${h}z`;
export const each = (xs: number[], path: (x: number) => string) => xs.map(path).join("");

export const meadow: Shape = [GRASS, "M0 54Q30 44 55 51T100 48V70H0z"];
export const floor = (colour: string): Shape => [colour, box(0, 58, 100, 12)];
export const house = (x: number, y: number, w: number, roof = RED): Shape[] => [
  [CREAM, box(x, y, w, w * 0.66)],
  [roof, peak(x - 3, y + 1, w + 6, w * 0.6)],
  [BARK, arch(x + w * 0.36, y + w * 0.22, w * 0.28, w * 0.44)],
];
export const tower = (x: number, y: number, w: number, h: number, colour = STONE): Shape[] => [
  [colour, box(x, y, w, h) + each([0, 0.4, 0.8], (at) => box(x + w * at, y - 4, w / 5, 5))],
  [INK, arch(x + w / 2 - 2, y + 6, 4, 8)],
];
export const spire = (x: number, y: number, w: number, h: number): Shape[] => [
  [CREAM, box(x, y, w, h)],
  [BLUE, peak(x - 2, y + 1, w + 4, w * 1.2)],
  [INK, arch(x + w / 2 - 1.5, y + 5, 3, 7)],
];
export const tree = (x: number, y: number, r: number): Shape[] => [
  [BARK, box(x - 1.5, y, 3, r * 1.8)],
  [PINE, oval(x, y, r)],
];
export const coin = (x: number, y: number, r: number, face = GOLD, rim = AMBER): Shape[] => [
  [rim, oval(x, y, r)],
  [face, oval(x, y, r * 0.8)],
  [
    rim,
    `M${x - r * 0.42} ${y + r * 0.3}l${-r * 0.08} ${-r * 0.6}l${r * 0.28} ${r * 0.24}L${x} ${y - r * 0.44}l${r * 0.22} ${r * 0.38}l${r * 0.28} ${-r * 0.24}l${-r * 0.08} ${r * 0.6}z`,
  ],
];
export const person = (cloak: string, x = 50): Shape[] => [
  [cloak, `M${x - 24} 70q1-26 24-26t24 26z`],
  [SKIN, oval(x, 33, 12, 13)],
  [INK, oval(x - 4.5, 33, 1.4) + oval(x + 4.5, 33, 1.4)],
];
export const moon: Shape = [CREAM, "M82 7a9 9 0 1 0 8 13a8 8 0 0 1-8-13z"];

export const sea = (y = 52, colour = SEA): Shape[] => [
  [colour, box(0, y, 100, 70 - y)],
  [DAY, `M6 ${y + 9}q4-3 8 0t8 0M76 ${y + 12}q4-3 8 0t8 0`, 1.5],
];
/** Its deck is at `y`. */
export const ship = (x: number, y: number, size: number, sail = CREAM, hull = BARK): Shape[] => {
  const at = (across: number, down: number) => `${x + across * size} ${y + down * size}`;
  return [
    [hull, `M${at(0, 0)}L${at(0, -1.4)}`, size / 12],
    [
      sail,
      `M${at(-0.55, -1.2)}L${at(0.5, -1.2)}Q${at(0.85, -0.7)} ${at(0.55, -0.2)}L${at(-0.6, -0.2)}Q${at(-0.3, -0.7)} ${at(-0.55, -1.2)}z`,
    ],
    [
      hull,
      `M${at(-1, -0.2)}L${at(-0.6, 0)}L${at(0.6, 0)}L${at(1.1, -0.2)}L${at(0.7, 0.42)}L${at(-0.75, 0.42)}z`,
    ],
  ];
};
export const palm = (x: number, y: number, h: number): Shape[] => [
  [WOOD, `M${x - 4} ${y + h}q0 ${-h / 2} 4 ${-h}`, 3],
  [
    PINE,
    `M${x} ${y}q-12-7-18 7q9-6 18-7q-9 4-9 14q5-8 9-14q8 5 10 14q2-10-10-14q10 0 18 6q-5-14-18-6q3-9 11-10q-11-2-11 10q-2-9-11-10q9 4 11 10z`,
  ],
];
export const crate = (x: number, y: number, w: number): Shape[] => [
  [WOOD, box(x, y, w, w)],
  [BARK, `${box(x, y, w, w)}l${w} ${w}m0 ${-w}l${-w} ${w}`, w / 12],
];
export const crown = (x: number, y: number, w: number): Shape => [
  GOLD,
  `M${x - w * 0.42} ${y}L${x - w / 2} ${y - w * 0.5}l${w * 0.27} ${w * 0.22}L${x} ${y - w * 0.62}l${w * 0.23} ${w * 0.34}l${w * 0.27} ${-w * 0.22}L${x + w * 0.42} ${y}z`,
];
/** Coins on one another, from `y` up. */
export const stack = (x: number, y: number, count: number): Shape[] =>
  Array.from({ length: count }, (_, at): Shape[] => [
    [AMBER, oval(x, y - at * 5 + 2, 9, 4)],
    [GOLD, oval(x, y - at * 5, 9, 3.4)],
  ]).flat();
export const glint = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;
