import { beforeAll, describe, expect, test } from "vitest";
import { inLanguage, type TextFile } from "../../src/i18n/format";
import { translator } from "../../src/i18n/texts";
import type { GameModule } from "../../src/kit/table";
import { type Board, faultsOf } from "./comparison";
import { sampleMoves } from "./engine";

const MODULES = import.meta.glob<GameModule<unknown>>("../../src/games/*/index.ts", {
  import: "default",
});
const TEXTS = import.meta.glob<TextFile>("../../src/games/*/texts.json", {
  import: "default",
  eager: true,
});
const SHOWN = import.meta.glob<Omit<Board, "frames">>("../../src/games/*/board/shown.ts");
const GAMES = Object.entries(MODULES).map(([path, load]) => ({
  id: path.split("/").at(-2) ?? "",
  load,
  loadShown: SHOWN[path.replace("index.ts", "board/shown.ts")],
}));

describe.each(GAMES)("$id", ({ id, load, loadShown }) => {
  let sample: ReturnType<typeof sampleMoves>;
  let module: GameModule<unknown>;
  beforeAll(async () => {
    module = await load();
    sample = sampleMoves(id);
    module.learn?.(sample.reference);
    return () => {
      sample.moves = []; // tens of megabytes
    };
  });

  test("a move's events leave the board at the next view", async () => {
    expect(loadShown, "board/shown.ts").toBeDefined();
    const board = { ...(await loadShown?.()), frames: module.frames } as Board;
    const untouched = JSON.stringify(sample.moves);
    expect(sample.moves.some(({ viewers }) => viewers[0]?.after.is_over)).toBe(true);
    expect(faultsOf(board, sample.moves)).toEqual([]);
    expect(JSON.stringify(sample.moves) === untouched, "frames changed their input").toBe(true);
  });

  test("every move has a name in Chinese", () => {
    const language = "zh-Hant";
    const templates = inLanguage(
      { ...sample.texts, ...TEXTS[`../../src/games/${id}/texts.json`] },
      language,
    );
    const t = translator({ language, templates, names: [..."甲乙丙丁戊己庚辛壬癸"] });
    const names = sample.moves.flatMap(({ legal, seat, viewers }) =>
      legal.map(([move, meaning]) => {
        const view = viewers[seat]?.before;
        return module.describe?.(move, view, t, meaning ? t(...meaning) : move).name ?? "";
      }),
    );
    expect(names).not.toEqual([]);
    expect(names.filter((name) => /^(?!Pass$).*[a-z]{2}|^$/.test(name))).toEqual([]);
  });
});
