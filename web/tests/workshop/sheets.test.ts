import { expect, test } from "vitest";
import { sheetsOf } from "../../src/games/birdsong/workshop/print/sheets";

test("the backs of a sheet that is not full lie behind its cards", () => {
  const sheets = sheetsOf([..."abcdefghijklm"], true);
  const places = sheets.map(({ cards }) =>
    cards.map(({ card, row, column }) => card + row + column),
  );
  expect(sheets.map(({ isBack }) => isBack)).toEqual([false, true, false, true]);
  expect(places.slice(2)).toEqual([
    ["j00", "k01", "l02", "m10"],
    ["j02", "k01", "l00", "m12"],
  ]);
});
