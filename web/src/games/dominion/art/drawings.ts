/** Each card's picture, in a box of 100 × 70: a sky, and shapes from the back to the front. */

/** A colour and a path. With a width it is a line. */
export type Shape = [colour: string, path: string, width?: number];

const INK = "#2f2620";
const WOOD = "#a06a3a";
const BARK = "#63401f";
const STONE = "#cfc9ba";
const SLATE = "#7f7d7c";
const RED = "#bb3a2c";
const GOLD = "#f6c63c";
const AMBER = "#c98a17";
const GRASS = "#6ca64e";
const PINE = "#2f6a3e";
const BLUE = "#3a7cb8";
const CREAM = "#fdf4dc";
const SKIN = "#efbf98";
const PLUM = "#56337f";
const FLAME = "#f4832a";
const DAY = "#b5dcef";
const DUSK = "#f3c58d";
const NIGHT = "#2b3459";
const HALL = "#e4cfa4";

const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;
const oval = (x: number, y: number, r: number, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;
const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y + h}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}z`;
const peak = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y}l${w / 2} ${-h}l${w / 2} ${h}z`;
const each = (xs: number[], path: (x: number) => string) => xs.map(path).join("");

const meadow: Shape = [GRASS, "M0 54Q30 44 55 51T100 48V70H0z"];
const floor = (colour: string): Shape => [colour, box(0, 58, 100, 12)];
const house = (x: number, y: number, w: number, roof = RED): Shape[] => [
  [CREAM, box(x, y, w, w * 0.66)],
  [roof, peak(x - 3, y + 1, w + 6, w * 0.6)],
  [BARK, arch(x + w * 0.36, y + w * 0.22, w * 0.28, w * 0.44)],
];
const tower = (x: number, y: number, w: number, h: number, colour = STONE): Shape[] => [
  [colour, box(x, y, w, h) + each([0, 0.4, 0.8], (at) => box(x + w * at, y - 4, w / 5, 5))],
  [INK, arch(x + w / 2 - 2, y + 6, 4, 8)],
];
const spire = (x: number, y: number, w: number, h: number): Shape[] => [
  [CREAM, box(x, y, w, h)],
  [BLUE, peak(x - 2, y + 1, w + 4, w * 1.2)],
  [INK, arch(x + w / 2 - 1.5, y + 5, 3, 7)],
];
const tree = (x: number, y: number, r: number): Shape[] => [
  [BARK, box(x - 1.5, y, 3, r * 1.8)],
  [PINE, oval(x, y, r)],
];
const coin = (x: number, y: number, r: number, face = GOLD, rim = AMBER): Shape[] => [
  [rim, oval(x, y, r)],
  [face, oval(x, y, r * 0.8)],
  [
    rim,
    `M${x - r * 0.42} ${y + r * 0.3}l${-r * 0.08} ${-r * 0.6}l${r * 0.28} ${r * 0.24}L${x} ${y - r * 0.44}l${r * 0.22} ${r * 0.38}l${r * 0.28} ${-r * 0.24}l${-r * 0.08} ${r * 0.6}z`,
  ],
];
const person = (cloak: string, x = 50): Shape[] => [
  [cloak, `M${x - 24} 70q1-26 24-26t24 26z`],
  [SKIN, oval(x, 33, 12, 13)],
  [INK, oval(x - 4.5, 33, 1.4) + oval(x + 4.5, 33, 1.4)],
];
const moon: Shape = [CREAM, "M82 7a9 9 0 1 0 8 13a8 8 0 0 1-8-13z"];

// biome-ignore format: a picture reads best with several shapes to a line
export const ART: Record<string, [sky: string, ...Shape[]]> = {
  copper: ["#f3d2ac", ...coin(50, 35, 24, "#dd8a4e", "#9a4f22")],
  silver: ["#c3d2de", ...coin(37, 38, 21, "#e4e9ee", "#76838f"), ...coin(63, 32, 21, "#f6f8fa", "#76838f")],
  gold: ["#fbe9a6", ...coin(30, 43, 18), ...coin(70, 43, 18), ...coin(50, 30, 21, "#ffdc55")],
  estate: [DAY, meadow, ...tree(76, 36, 10), ...house(28, 37, 32, AMBER)],
  duchy: [DAY, meadow, [STONE, box(24, 36, 44, 24)], [RED, "M20 37l8-13h36v13z"], ...tower(58, 18, 20, 42, CREAM), [INK, arch(30, 42, 5, 9) + arch(41, 44, 9, 16)]],
  province: [DUSK, [GOLD, oval(50, 34, 27)], meadow, [STONE, box(22, 42, 56, 20)], ...spire(16, 32, 14, 30), ...spire(70, 32, 14, 30), ...spire(41, 23, 18, 39), [BARK, arch(44, 45, 12, 17)]],
  curse: ["#38224f", [PLUM, oval(50, 35, 31)], [CREAM, oval(50, 30, 19, 18) + box(39, 40, 22, 17)], [INK, oval(42, 32, 5.5) + oval(58, 32, 5.5) + peak(47, 44, 6, 7)], [INK, "M45 50v7M50 50v7M55 50v7", 1.5]],
  cellar: [SLATE, ["#3b332e", arch(12, 4, 76, 66)], [WOOD, oval(35, 54, 14) + oval(65, 54, 14) + oval(50, 29, 14)], [BARK, oval(35, 54, 10) + oval(65, 54, 10) + oval(50, 29, 10), 2], [GOLD, oval(35, 57, 2) + oval(65, 57, 2) + oval(50, 32, 2)]],
  chapel: [DAY, meadow, [STONE, box(46, 40, 34, 22)], [RED, "M46 28h30l8 13H46z"], ...spire(26, 30, 20, 32).slice(0, 1), [RED, peak(23, 31, 26, 19)], [AMBER, "M36 13V3M32 7h8", 2], [BARK, arch(31, 46, 10, 16)], [BLUE, oval(36, 38, 3.5) + arch(54, 45, 6, 11) + arch(67, 45, 6, 11)]],
  moat: [DAY, [STONE, box(26, 24, 48, 26)], ...tower(16, 14, 18, 36, SLATE), ...tower(66, 14, 18, 36, SLATE), [INK, arch(42, 29, 16, 21)], [BLUE, box(0, 48, 100, 22)], [WOOD, "M42 48h16l5 13H37z"], [CREAM, "M8 58q5-4 10 0t10 0M70 62q5-4 10 0t10 0", 2]],
  chancellor: [HALL, ...person(RED), [STONE, "M39 37q11 8 22 0q-1 17-11 18t-11-18z"], [INK, "M33 25q0-12 17-12t17 12z"], [GOLD, "M33 50q17 22 34 0", 3], ...coin(50, 63, 5)],
  harbinger: [DUSK, meadow, [RED, "M34 33l26-6v27l-13-6-13 11z"], [GOLD, "M12 36l50-14q10-4 15-14l7 28q-9-7-20-7L13 40z"], [GOLD, oval(47, 40, 4)], [CREAM, "M87 12l6-4M89 21h7M89 30l6 3", 2]],
  merchant: [HALL, floor(WOOD), [BARK, "M50 10v48M40 59h20M24 18h52", 3], [INK, "M24 18l-10 24M24 18l10 24M76 18l-10 24M76 18l10 24", 1], ...coin(24, 36, 6, CREAM, SLATE), ...coin(76, 36, 6), [AMBER, "M12 42h24q-12 12-24 0zM64 42h24q-12 12-24 0z"]],
  vassal: [DAY, meadow, [BARK, "M76 66V6", 2], [RED, "M77 7h18l-5 6 5 6H77z"], [INK, "M25 9h42v25q0 21-21 30q-21-9-21-30z"], [GOLD, "M28 12h36v22q0 18-18 27q-18-9-18-27z"], [BLUE, "M28 12h18v22H28zM46 34h18q0 18-18 27z"]],
  village: [DAY, meadow, ...house(39, 28, 22, BARK), ...house(13, 42, 24), ...house(63, 43, 24, AMBER), [HALL, "M47 43h6l6 27H41z"]],
  woodcutter: ["#cfe5b4", [PINE, peak(0, 56, 28, 46) + peak(72, 56, 28, 42)], floor(GRASS), [BARK, box(32, 44, 36, 20)], [DUSK, oval(50, 44, 18, 5)], [WOOD, "M44 28L78 9", 4], [SLATE, "M38 25l11-6 13 19q-6 7-16 6z"]],
  workshop: [HALL, [WOOD, box(8, 52, 84, 7) + box(16, 58, 6, 12) + box(78, 58, 6, 12)], [SLATE, "M48 22h26v18l-4-3-3 4-4-4-3 4-4-4-3 4-5-4z"], [RED, "M74 21h12v20H74z"], [HALL, oval(80, 31, 2.5, 6)], [BARK, "M28 20v30", 5], [INK, box(16, 11, 24, 11)]],
  bureaucrat: ["#c9b9d8", floor(BARK), [CREAM, box(24, 12, 40, 46)], [HALL, box(20, 8, 48, 7) + box(20, 53, 48, 7)], [SLATE, "M30 23h28M30 30h28M30 37h16", 2], [RED, oval(54, 44, 6)], [INK, box(73, 49, 13, 11)], ["#fff", "M79 50q-7-26 12-42q3 24-12 42z"]],
  feast: ["#8d3b35", [CREAM, box(0, 54, 100, 16)], [SLATE, oval(40, 54, 29, 5)], [CREAM, "M52 36l11-11", 5], [WOOD, "M16 52q0-24 23-24t22 24z"], [AMBER, oval(47, 41, 10, 8)], [GOLD, "M70 24h18q0 16-7 18v10l6 3H71l6-3V42q-7-2-7-18z"]],
  gardens: [DAY, [PINE, box(0, 28, 100, 20)], [GRASS, box(0, 44, 100, 26)], [PINE, arch(32, 6, 36, 42)], [DAY, arch(41, 16, 18, 28)], [HALL, "M42 44h16l10 26H32z"], ["#ee7fa2", each([10, 24, 76, 90], (x) => oval(x, 57, 5)) + oval(38, 17, 2.5) + oval(62, 20, 2.5) + oval(51, 10, 2.5)], [GOLD, each([10, 24, 76, 90], (x) => oval(x, 57, 2))]],
  militia: [DUSK, [BARK, "M18 70V18M82 70V18", 3], [SLATE, peak(13, 20, 10, 17) + peak(77, 20, 10, 17)], ...person(RED), [SLATE, `M36 27q0-17 14-17t14 17l8 3H28z${box(48.5, 28, 3, 9)}`], [CREAM, "M50 52v18M40 60h20", 4]],
  moneylender: ["#b9d3c0", floor(BARK), [WOOD, "M36 22l-6-12h24l-6 12q19 14 16 31q-2 9-22 9t-22-9q-3-17 16-31z"], [RED, "M35 22h14", 3], ...coin(42, 44, 9), ...coin(73, 54, 8, "#dd8a4e", "#9a4f22"), ...coin(81, 40, 7)],
  poacher: ["#cfe5b4", [PINE, peak(-6, 60, 30, 50) + peak(78, 60, 30, 46)], floor(GRASS), [INK, "M48 6L28 35l20 29", 1], [BARK, "M48 6q34 29 0 58", 4], [WOOD, "M26 35h52", 2], [SLATE, "M76 30l11 5-11 5z"], [RED, "M20 30h9l5 5-5 5h-9l4-5z"]],
  remodel: [DAY, meadow, [CREAM, box(24, 32, 26, 30)], [RED, "M18 33L50 9v24z"], [BARK, arch(32, 44, 10, 18)], [WOOD, "M50 10l29 22H50M75 32v29H50V10M50 61l25-29M63 20v41", 3]],
  smithy: ["#4a3129", [FLAME, oval(50, 70, 46, 30)], [INK, "M14 34h68v9q-17 1-18 12l9 9H33l9-9q-1-9-9-10q-14-1-19-11z"], [GOLD, box(38, 30, 24, 4)], [WOOD, "M58 17l28-9", 4], [STONE, "M48 11l11-4 6 17-11 4z"], [GOLD, "M38 25l-7-8M44 22l-3-9M32 29l-9-3", 2]],
  spy: [NIGHT, moon, [INK, "M22 70q2-22 10-28q-4-28 18-36q22 8 18 36q8 6 10 28z"], [SKIN, "M37 30q13-9 26 0v7q-13 4-26 0z"], ["#fff", oval(44, 32, 4, 2.4) + oval(56, 32, 4, 2.4)], [INK, oval(46, 32, 1.8) + oval(58, 32, 1.8)]],
  thief: [NIGHT, moon, [WOOD, oval(72, 48, 18, 19)], ...coin(76, 48, 7), ...person(SLATE, 40), [INK, `M27 26q1-12 13-12t13 12z${box(27, 29, 26, 8)}`], ["#fff", oval(35.5, 33, 2) + oval(44.5, 33, 2)]],
  throne_room: ["#5b3f7d", [STONE, box(6, 0, 10, 70) + box(84, 0, 10, 70)], [RED, "M34 58h32l10 12H24z"], [GOLD, arch(34, 8, 32, 52) + box(27, 38, 46, 7) + box(27, 38, 6, 24) + box(67, 38, 6, 24) + oval(50, 7, 4)], [RED, arch(39, 14, 22, 30) + box(35, 46, 30, 7)]],
  bandit: ["#e99a5f", [BARK, "M0 58l18-22 16 22zM66 58l20-28 14 20v8z"], floor(BARK), ...person(INK), [RED, "M37 37h26q-3 12-13 19q-10-7-13-19z"], [INK, "M24 27q10-4 14-5l2-12h20l2 12q4 1 14 5q-26 4-52 0z"], [STONE, "M79 66l3-24 5 24z"]],
  council_room: [HALL, [BLUE, each([4, 31, 57, 84], (x) => arch(x, 4, 12, 20))], [RED, oval(24, 48, 10, 12) + oval(76, 48, 10, 12)], [PLUM, oval(50, 44, 10, 12)], [SKIN, oval(24, 32, 6) + oval(50, 28, 6) + oval(76, 32, 6)], [BARK, oval(50, 60, 46, 14)], [CREAM, "M40 52h20l3 10H37z"]],
  festival: [NIGHT, floor(GRASS), [CREAM, box(26, 40, 48, 22) + peak(20, 41, 60, 26)], [RED, "M50 15L32 41h12zM50 15l6 26h12zM32 41h8v21h-8zM60 41h8v21h-8z"], [INK, peak(43, 62, 14, 18)], [GOLD, "M50 15V4l11 4-11 3z"], [GOLD, "M14 8v16M6 16h16M8 10l12 12M20 10L8 22", 1.5], ["#ee7fa2", "M85 10v14M78 17h14M80 12l10 10M90 12L80 22", 1.5]],
  laboratory: ["#2f5560", floor(BARK), [DAY, `M35 12h12v16l14 28q1 5-4 5H25q-5 0-4-5l14-28z${oval(75, 49, 12)}${box(71, 26, 8, 14)}`], ["#58c26b", "M29 42h24l7 14q1 4-3 4H25q-4 0-3-4z"], ["#d45aa0", "M64 48h22a11 11 0 0 1-22 0z"], [CREAM, oval(42, 6, 2.5) + oval(38, 50, 2) + oval(45, 36, 2) + oval(76, 19, 2.5)]],
  library: [BARK, [RED, box(14, 8, 9, 24) + box(58, 11, 8, 21) + box(36, 40, 9, 23)], [BLUE, box(24, 12, 8, 20) + box(67, 7, 10, 25) + box(14, 42, 10, 21) + box(76, 39, 9, 24)], [GRASS, box(33, 6, 10, 26) + box(78, 12, 8, 20) + box(46, 43, 8, 20)], [GOLD, `M44 12l7-2 6 21-7 1z${box(25, 39, 10, 24)}${box(66, 44, 9, 19)}`], [WOOD, box(0, 32, 100, 4) + box(0, 63, 100, 7)]],
  market: [DAY, floor(HALL), [BARK, "M20 24v38M80 24v38", 3], [CREAM, "M22 8h56l8 18H14z"], [RED, each([14, 42.8, 71.6], (x) => `M${x} 26a7.2 6 0 0 0 14.4 0L${22 + (x + 0.4) * 0.778} 8h-11.2z`)], [FLAME, each([29, 37], (x) => oval(x, 45, 4.5))], [GRASS, each([47, 55], (x) => oval(x, 45, 4.5))], [PLUM, each([65, 72], (x) => oval(x, 45, 4.5))], [WOOD, box(18, 47, 64, 15)]],
  mine: [DUSK, [SLATE, "M0 70V44L30 8l18 8 16-10 36 40v24z"], [INK, box(32, 26, 36, 44)], [WOOD, "M31 70V25h38v45", 5], [GOLD, oval(44, 48, 6) + oval(55, 47, 7)], [STONE, "M35 49h30l-4 13H39z"], [BARK, oval(43, 64, 4) + oval(57, 64, 4)]],
  sentry: [NIGHT, moon, [BARK, "M24 60V14", 2.5], [STONE, peak(20, 15, 8, 12)], ...person(BLUE, 46), [STONE, "M33 29q0-14 13-20q13 6 13 20z"], [SLATE, box(0, 60, 100, 10) + each([2, 28, 54, 80], (x) => box(x, 51, 16, 10))]],
  witch: ["#3d2a5c", [CREAM, oval(50, 32, 28)], [INK, "M24 70q1-26 26-26t26 26z"], [FLAME, "M36 28h28l5 26H31z"], ["#8fbf6a", oval(50, 38, 10, 12)], [INK, oval(46, 38, 1.5) + oval(54, 38, 1.5)], [INK, "M24 33q8-5 14-6L52 2l12 6-7 2 5 17q6 1 14 6q-26 3-52 0z"], [GOLD, box(47, 22, 6, 5)]],
  adventurer: ["#35564a", floor(BARK), [BARK, "M26 36l4-24h40l4 24z"], [GOLD, oval(50, 38, 21, 11)], [WOOD, box(25, 37, 50, 25)], [AMBER, box(31, 37, 4, 25) + box(65, 37, 4, 25) + box(46, 40, 8, 10)], [CREAM, "M16 14v10M11 19h10M85 24v8M81 28h8", 2]],
  artisan: ["#cbb7dd", [WOOD, "M46 10q32-2 34 20q0 10-12 10q-8 2-4 10q2 12-18 12q-28-2-28-26q0-24 28-26z"], [RED, oval(32, 28, 5)], [GOLD, oval(46, 20, 5)], [BLUE, oval(62, 23, 5)], [GRASS, oval(31, 44, 5)], [INK, "M54 62l28-38", 3], [CREAM, "M79 23q0-8 11-12q0 13-6 16z"]],
};
