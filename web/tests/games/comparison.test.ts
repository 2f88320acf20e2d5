import { describe, expect, test } from "vitest";
import { frames } from "../../src/games/nimmt/board/frames";
import { GAPS, UNDRAWN } from "../../src/games/nimmt/board/shown";
import { type Board, faultsOf } from "./comparison";
import { type Move, sampleMoves } from "./engine";

describe("against the real engine", () => {
  const board = { frames, GAPS, UNDRAWN } as unknown as Board;
  let moves: Move[];

  test.each(["round", "draft", "rows", "reveal", "place", "take", "score"])(
    "a board that misses the event %s is caught",
    (missed) => {
      moves ??= sampleMoves("nimmt").moves;
      const frames: Board["frames"] = (view, event) =>
        event.id === missed ? [view] : board.frames(view, event);
      expect(faultsOf({ ...board, frames }, moves).join()).toContain(`"id":"${missed}"`);
    },
  );
});

describe("a board that never moves", () => {
  const before = { seats: [{ coins: 1, cards: 5 }], mover: 0 };
  const after = { seats: [{ coins: 2, cards: 5 }], mover: 1 };
  const viewers = [{ before, events: [{ id: "pay", args: {} }], after }];
  const faults = (listed: Partial<Board>) =>
    faultsOf({ frames: (view) => [view], ...listed }, [
      { seed: 0, number: 0, seat: 0, move: "pay", legal: [], viewers },
    ]).map((fault) => fault.split(" (")[0]);

  test("is told where it differs", () => {
    expect(faults({})).toEqual(["seats.0.coins is 1, not 2", "mover is 0, not 1"]);
  });

  test("is excused its gaps and what it does not draw", () => {
    expect(faults({ UNDRAWN: ["mover"], GAPS: [{ keys: ["seats.*.coins"] }] })).toEqual([]);
  });

  test("is not excused by a gap in another key, or after another event", () => {
    const GAPS = [{ keys: ["seats.*.cards"] }, { keys: ["mover"], after: ["deal"] }];
    expect(faults({ GAPS })).toEqual([
      "seats.0.coins is 1, not 2",
      "mover is 0, not 1",
      "seats.*.cards is listed as a gap, but never differs",
      "mover is listed as a gap, but never differs",
    ]);
  });
});
