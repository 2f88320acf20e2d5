/** How each character is dressed, in a 100 × 100 box. The head is about (50, 48). */
import type { Name } from "../board/cast";

/** A filled path, or with a width, a line. */
export type Shape = [colour: string, path: string, width?: number];

export interface Look {
  skin: string;
  coat: string;
  behind?: Shape[];
  clothes: Shape[];
  head: Shape[];
}

const [FAIR, WARM, TAN, DEEP] = ["#f8d5b8", "#efbf96", "#d9a172", "#a86f48"];
const [GOLD, STEEL, IRON, LINEN, INK] = ["#f4c13d", "#ccd4dc", "#7d8996", "#fbf6ea", "#2a2230"];
const [RED, WOOD, GREY, BROWN] = ["#c5322a", "#7a4d28", "#e4e0da", "#5d3a1f"];

export const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0`;
const star = (x: number, y: number, r: number) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

const MOUSTACHE = "M50 54c-5-3-8 3-14 1 3 6 11 5 14 2 3 3 11 4 14-2-6 2-9-4-14-1";
const BEARD = "M33 48c0 16 6 26 17 27 11-1 17-11 17-27-2 8-5 9-9 9 0 9-16 9-16 0-4 0-7-1-9-9";
const LONG_BEARD = "M33 48c-2 20 8 32 17 42 9-10 19-22 17-42-2 8-5 9-9 9 0 9-16 9-16 0-4 0-7-1-9-9";
const GOATEE = "M45 64h10l-5 12z";
const BOB = "M50 26c-26 0-24 26-24 36 6 5 42 5 48 0 0-10 2-36-24-36";
const LONG_HAIR = "M50 25c-28 0-20 32-29 54 12 8 46 8 58 0-9-22-1-54-29-54";
const PARTING = "M32 48c-2-27 38-27 36 0-8-3-14-8-18-14-4 6-10 11-18 14";
const TUFTS = dot(32, 43, 6) + dot(68, 43, 6);
const RUFF = [32, 41, 50, 59, 68].map((x) => dot(x, 73 - Math.abs(x - 50) / 5, 6)).join("");
const NECKLINE = "M36 73c3 16 25 16 28 0z";
const PEARLS = [41, 45.5, 50, 54.5, 59].map((x) => dot(x, 78 - (x - 50) ** 2 / 20, 2)).join("");
const GLASSES = `${dot(43, 48, 5.5)}${dot(57, 48, 5.5)}`;

export const LOOKS: Record<Name, Look> = {
  fool: {
    skin: FAIR,
    coat: RED,
    clothes: [
      ["#2f8f5b", "M50 70c22 0 34 10 36 30H50z"],
      [GOLD, "M30 72l-3 14 12-6 2 13 9-10 9 10 2-13 12 6-3-14z"],
    ],
    head: [
      [GOLD, "M40 34c0-14 4-22 12-26 0 8 8 14 8 26z"],
      [RED, "M50 37H33c-2-8-10-10-18-2 0-24 30-22 35 2"],
      ["#2f8f5b", "M50 37h17c2-8 10-10 18-2 0-24-30-22-35 2"],
      [GOLD, `M32 34h36v6H32z${dot(15, 38, 4)}${dot(85, 38, 4)}`],
      [RED, dot(50, 53, 3.4) + dot(53, 8, 4)],
    ],
  },
  charlatan: {
    skin: WARM,
    coat: "#5b3a78",
    behind: [[INK, BOB]],
    clothes: [[GOLD, "M36 72l14 22 14-22", 4]],
    head: [
      [INK, `M31 42h38c0 16-15 12-19 8-4 4-19 8-19-8${GOATEE}`],
      [LINEN, "M39 48q4-5 8 0-4 3-8 0M53 48q4-5 8 0-4 3-8 0"],
      [INK, dot(44, 47.4, 1.6) + dot(58, 47.4, 1.6)],
      ["#5b3a78", "M16 30c14 2 20-16 34-16s20 18 34 16c-10 12-58 12-68 0"],
      [GOLD, "M17 30c10 11 56 11 66 0", 2.5],
    ],
  },
  farmer: {
    skin: TAN,
    coat: LINEN,
    clothes: [
      ["#4a6fa0", "M30 74h7v12h26V74h7v26H30z"],
      [WOOD, "M87 100V62", 3],
      [STEEL, "M80 44v12q7 9 14 0V44M87 42v20", 2.5],
    ],
    head: [
      ["#e9c465", "M14 38c8-6 14-7 19-8 0-20 34-20 34 0 5 1 11 2 19 8-16 5-56 5-72 0"],
      [RED, "M33 27h34v5H33z"],
      ["#f7e08e", "M54 60l16 3 5-3m-5 3l5 3", 1.8],
    ],
  },
  maid: {
    skin: FAIR,
    coat: "#3d4f78",
    behind: [
      [LINEN, dot(50, 40, 25)],
      ["#b5622c", dot(31, 58, 6) + dot(69, 58, 6) + dot(30, 67, 5) + dot(70, 67, 5)],
    ],
    clothes: [[LINEN, "M31 73l7-2 3 13h18l3-13 7 2-4 27H35z"]],
    head: [
      ["#b5622c", PARTING],
      ["#7fa8d9", "M30 38c5-18 35-18 40 0", 3.5],
    ],
  },
  philosopher: {
    skin: WARM,
    coat: LINEN,
    clothes: [["#4a6fa0", "M64 72l14 7-26 21H30z"]],
    head: [
      [GREY, TUFTS + BEARD + MOUSTACHE],
      ["#4f9a45", "M31 40q-5-9 2-12l2 5q0-9 8-9-1 12-12 16M69 40q5-9-2-12l-2 5q0-9-8-9 1 12 12 16"],
    ],
  },
  laborer: {
    skin: DEEP,
    coat: "#c98a3c",
    clothes: [
      [BROWN, "M33 73h5l2 11h20l2-11h5v27H33z"],
      [WOOD, "M80 100l5-42", 4],
      [STEEL, "M74 49l23 3-1 12-23-3z"],
    ],
    head: [
      [INK, "M33 44c-3-26 37-26 34 0z"],
      [RED, "M32 35h36v7H32zM33 38l-11-5 2 7-3 7z"],
    ],
  },
  guard: {
    skin: WARM,
    coat: RED,
    behind: [[IRON, "M30 40h40v28l-20 10-20-10z"]],
    clothes: [
      [GOLD, "M44 76h12v24H44z"],
      [WOOD, "M86 100V34", 3],
      [STEEL, "M86 14l5 20h-10zM86 38q7 0 11-4v20q-4-6-11-6z"],
    ],
    head: [
      [BROWN, MOUSTACHE],
      [STEEL, "M20 42l11-7c0-26 38-26 38 0l11 7z"],
      [IRON, "M50 16v18M31 35h38", 2.5],
    ],
  },
  astronomer: {
    skin: TAN,
    coat: "#1f2d63",
    behind: [[GOLD, star(16, 22, 6) + star(26, 9, 4) + star(12, 46, 4)]],
    clothes: [[GOLD, star(32, 86, 5) + star(68, 88, 5)]],
    head: [
      [GREY, BEARD + MOUSTACHE],
      ["#1f2d63", "M31 40c-4-30 42-30 38 0z"],
      [GOLD, `M55 45l30-16 6 13-33 9z${star(50, 29, 6)}`],
      [WOOD, "M84 28l7 15M70 37l4 9", 3],
    ],
  },
  merchant: {
    skin: WARM,
    coat: "#2c7a5a",
    behind: [[BROWN, BOB]],
    clothes: [
      ["#c9a26b", "M28 74l12-4 6 30H32zM72 74l-12-4-6 30h14z"],
      [GOLD, dot(83, 70, 9)],
      ["#b5851b", "M83 65v10", 3],
    ],
    head: [
      [BROWN, BEARD],
      [RED, "M32 38C12 30 32 14 54 16s34 16 14 22z"],
      [GOLD, `M32 35h36v5H32z${dot(62, 29, 3.5)}`],
    ],
  },
  hunter: {
    skin: TAN,
    coat: "#4d7a35",
    clothes: [
      [BROWN, "M32 75l34 25", 5],
      [WOOD, "M82 40q22 30 0 60", 3.5],
      [LINEN, "M82 40v60", 1],
    ],
    head: [
      ["#a5501f", `M33 38h34v10l-4-8H37l-4 8z${GOATEE}${MOUSTACHE}`],
      [RED, "M58 30C60 16 70 8 82 6c-2 12-10 22-24 24"],
      ["#4d7a35", "M30 36l18-22 22 22z"],
      ["#36591f", "M18 41l52-13 2 13z"],
    ],
  },
  pawnbroker: {
    skin: FAIR,
    coat: "#4b3a2e",
    behind: [
      [INK, "M72 20h26M79 20v10M93 20v10M86 20v22", 1.5],
      [GOLD, dot(79, 32, 5) + dot(93, 32, 5) + dot(86, 43, 5)],
    ],
    clothes: [
      [LINEN, "M41 71h18l-9 20z"],
      [GOLD, "M54 92q9 8 16-4", 2],
    ],
    head: [
      ["#b9b4ad", TUFTS],
      ["#2f6b4f", "M29 41c4-14 38-14 42 0q-21-5-42 0"],
      ["#b5851b", GLASSES, 1.8],
    ],
  },
  noblewoman: {
    skin: FAIR,
    coat: "#d9578a",
    behind: [
      ["#fff9", "M70 5c20 14 22 44 24 64l-18-6z"],
      ["#e9b949", LONG_HAIR],
    ],
    clothes: [
      [FAIR, NECKLINE],
      ["#fff", PEARLS],
    ],
    head: [
      ["#e9b949", PARTING],
      ["#d9578a", "M35 32L71 3l-4 34q-14-11-32-5"],
      [GOLD, "M34 33q18-8 33 4", 3.5],
    ],
  },
  knight: {
    skin: WARM,
    coat: STEEL,
    behind: [[RED, "M48 24C44 2 78 0 84 32c-10-10-20-16-30-8z"]],
    clothes: [
      ["#2b55a3", "M33 74h34v26H33z"],
      [GOLD, "M50 80v20M40 88h20", 4],
    ],
    head: [
      [STEEL, "M30 46c-2-34 42-34 40 0v18L50 74 30 64v-12l20 4 20-4v-9H35v10h-5z"],
      [STEEL, "M65 42h5v12h-5z"],
      [IRON, "M50 22v19M31 41h38M42 60v5M50 61v7M58 60v5", 2.2],
    ],
  },
  magician: {
    skin: FAIR,
    coat: "#27347e",
    behind: [[GREY, BOB]],
    clothes: [
      [LINEN, "M76 96l10-34", 2.5],
      [GOLD, star(87, 57, 9)],
    ],
    head: [
      [GREY, LONG_BEARD + MOUSTACHE],
      ["#27347e", "M18 40l15-6L48 4l18 6-8 3 9 21 15 6q-32 5-64 0"],
      [GOLD, star(47, 27, 5) + star(54, 17, 3) + star(59, 32, 3)],
    ],
  },
  alchemist: {
    skin: DEEP,
    coat: "#27605f",
    behind: [["#27605f", "M50 12C28 20 20 50 26 76h48c6-26-2-56-24-64"]],
    clothes: [
      ["#dff4f0", `M80 56h8v16h-8z${dot(84, 78, 11)}`],
      ["#66d94a", `M75 77a9 9 0 1018 0z${dot(86, 49, 3)}${dot(81, 41, 2)}`],
    ],
    head: [
      [GREY, GOATEE],
      ["#1b4746", "M31 44c2-24 36-24 38 0q-19-16-38 0"],
      [GOLD, GLASSES, 2.5],
    ],
  },
  bishop: {
    skin: WARM,
    coat: LINEN,
    clothes: [
      ["#6a3796", "M14 100c2-16 10-24 24-27l4 27zM86 100c-2-16-10-24-24-27l-4 27z"],
      [GOLD, "M50 80v14M45 85h10M86 100V46c12-4 10-20 0-20-9 0-9 12-1 11", 3],
    ],
    head: [
      [GREY, TUFTS],
      [LINEN, "M33 38c-6-16 4-26 17-35 13 9 23 19 17 35z"],
      [GOLD, "M33 37h34M50 13v18M43 20h14", 3.5],
    ],
  },
  nobleman: {
    skin: TAN,
    coat: "#1e3f73",
    behind: [[INK, BOB]],
    clothes: [
      [GOLD, "M30 80q20 20 40 0", 3],
      [LINEN, RUFF],
    ],
    head: [
      [INK, MOUSTACHE + GOATEE],
      ["#1e3f73", "M18 42l14-10c-2-20 32-22 35-4l15 0C70 40 36 42 18 42"],
      [LINEN, "M58 28C52 10 28 6 18 22c14-6 24 0 40 6"],
      [GOLD, dot(58, 28, 3.5)],
    ],
  },
  general: {
    skin: FAIR,
    coat: "#1d2a4d",
    clothes: [
      [LINEN, "M64 75L36 100", 7],
      [GOLD, `M15 88q1-14 19-14v8zM85 88q-1-14-19-14v8z${star(64, 92, 6)}`],
    ],
    head: [
      [GREY, `M32 38h6v20l-6-4zM68 38h-6v20l6-4z${MOUSTACHE}`],
      [INK, "M12 40c12-6 16-28 38-28s26 22 38 28z"],
      [GOLD, "M13 39c12-6 15-27 37-27s25 21 37 27", 2.5],
      [LINEN, dot(50, 27, 6)],
      [RED, dot(50, 27, 3.5)],
    ],
  },
  queen: {
    skin: WARM,
    coat: "#6a2a8c",
    behind: [
      [LINEN, "M50 84L14 70l4-24 32 14 32-14 4 24z"],
      ["#7a2c18", LONG_HAIR],
    ],
    clothes: [
      [WARM, NECKLINE],
      ["#fff", PEARLS],
    ],
    head: [
      ["#7a2c18", PARTING],
      ["#ffe27a", "M35 32l-4-17 11 8 8-14 8 14 11-8-4 17q-15-5-30 0"],
      ["#fff", dot(31, 14, 2.5) + dot(50, 8, 2.5) + dot(69, 14, 2.5)],
      ["#2b7fd1", dot(50, 24, 3)],
      [RED, "M45 59q5-2 10 0-5 6-10 0"],
    ],
  },
  king: {
    skin: FAIR,
    coat: "#b01f24",
    behind: [[GREY, BOB]],
    clothes: [
      ["#fff", "M18 86c4-12 16-16 32-16s28 4 32 16l-22 4-4 10H44l-4-10z"],
      [INK, "M27 81v3M37 82v3M63 82v3M73 81v3M50 91v3", 2],
    ],
    head: [
      ["#cfc9c0", BEARD + MOUSTACHE],
      ["#b01f24", "M33 30c-2-22 36-22 34 0z"],
      ["#ffe27a", "M32 39l-6-26 14 12 10-19 10 19 14-12-6 26z"],
      [RED, dot(50, 31, 3.5)],
      ["#2b7fd1", dot(39, 33, 2.5) + dot(61, 33, 2.5)],
    ],
  },
};
