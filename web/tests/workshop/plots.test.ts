import { expect, test } from "vitest";
import { written } from "../../src/games/birdsong/workshop/playtest/figures";
import { columnsOf } from "../../src/games/birdsong/workshop/playtest/Lengths";

test("every game is in a column, and one very long game does not squeeze the rest", () => {
  const { step, columns } = columnsOf([
    { 3: 100, 21: 99, 400: 1 },
    { 20: 150, 23: 50 },
  ]);
  expect(step).toBe(2);
  expect(columns).toEqual([
    [0, 100, 0, 0, 0, 0, 0, 0, 0, 0, 99, 1],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 150, 50],
  ]);
});

test("what happens now and then does not read as never, nor what nearly always does as always", () => {
  const shares = [0, 0.003, 0.25, 0.998, 1].map((share) => written(share, true));
  expect(shares).toEqual(["0%", "0.3%", "25%", "99.8%", "100%"]);
});
