// biome-ignore format: or each takes a line
import { AMBER, arch, BARK, box, CREAM, coin, crown, DAY, type Drawings, DUSK, GOLD, GRASS, glint, house, INK, meadow, oval, PLUM, peak, RED, STEEL, STONE, sea, spire, tower, tree } from "./shapes";

// biome-ignore format: a picture reads best with several shapes to a line
export const BASIC: Drawings = {
  copper: ["#f3d2ac", ...coin(50, 35, 24, "#dd8a4e", "#9a4f22")],
  silver: ["#c3d2de", ...coin(37, 38, 21, "#e4e9ee", "#76838f"), ...coin(63, 32, 21, "#f6f8fa", "#76838f")],
  gold: ["#fbe9a6", ...coin(30, 43, 18), ...coin(70, 43, 18), ...coin(50, 30, 21, "#ffdc55")],
  estate: [DAY, meadow, ...tree(76, 36, 10), ...house(28, 37, 32, AMBER)],
  duchy: [DAY, meadow, [STONE, box(24, 36, 44, 24)], [RED, "M20 37l8-13h36v13z"], ...tower(58, 18, 20, 42, CREAM), [INK, arch(30, 42, 5, 9) + arch(41, 44, 9, 16)]],
  province: [DUSK, [GOLD, oval(50, 34, 27)], meadow, [STONE, box(22, 42, 56, 20)], ...spire(16, 32, 14, 30), ...spire(70, 32, 14, 30), ...spire(41, 23, 18, 39), [BARK, arch(44, 45, 12, 17)]],
  curse: ["#38224f", [PLUM, oval(50, 35, 31)], [CREAM, oval(50, 30, 19, 18) + box(39, 40, 22, 17)], [INK, oval(42, 32, 5.5) + oval(58, 32, 5.5) + peak(47, 44, 6, 7)], [INK, "M45 50v7M50 50v7M55 50v7", 1.5]],
  platinum: ["#3f5566", [STEEL, "M8 60l7-18h30l7 18zM48 60l7-18h30l7 18zM28 41l7-20h30l7 20z"], ["#e9f6fb", "M12 57l5-13h26l5 13zM52 57l5-13h26l5 13zM32 38l5-15h26l5 15z"], [STEEL, crown(50, 35, 15)[1]], ["#fff", glint(72, 17, 10) + glint(20, 26, 6)]],
  colony: [DAY, [GOLD, oval(50, 36, 30)], ...sea(52), [GRASS, "M4 60q10-22 46-22t46 22q-46 8-92 0z"], [CREAM, box(22, 36, 56, 19)], ...spire(14, 34, 11, 22), ...spire(75, 34, 11, 22), [CREAM, box(36, 26, 28, 12)], [RED, "M35 27a15 15 0 0 1 30 0zM50 2l10 3-10 4z"], [INK, "M50 13V2", 1.2], [BARK, arch(45, 40, 10, 15) + arch(30, 42, 5, 9) + arch(65, 42, 5, 9)]],
};
