import { expect, test } from "vitest";
import { placeIn, queryOf } from "../../src/shell/replay/place";

const read = (query: string) => placeIn(query, 4, 50, 2);

test.each([0, null])("a link shows its reader the same place, from seat %s", (seat) => {
  const place = { at: 12, seat, open: true, review: true };
  expect(read(queryOf(place))).toEqual(place);
});

test.each([
  ["", 0, 2],
  ["review=true", 0, 2],
  ["at=999&seat=4", 50, null],
  ["at=-3&seat=-1", 0, null],
  ["at=x&seat=y", 0, null],
])("%j leads to move %i, from seat %s", (query, at, seat) => {
  expect(read(query)).toMatchObject({ at, seat, open: false });
});
