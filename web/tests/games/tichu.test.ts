import { expect, test } from "vitest";
import { playOf, RANKS, sorted } from "../../src/games/tichu/board/cards";
import { breaksBomb } from "../../src/games/tichu/board/losses";
import { offersIn } from "../../src/games/tichu/board/offers";
import type { Shown } from "../../src/games/tichu/board/shown";

const SUITED = RANKS.flatMap((rank) => [..."gsbr"].map((suit) => rank + suit));
const DECK = ["dog", "mahjong", ...SUITED, "phoenix", "dragon"];

test("cards sort into the notation's order, however they lie", () => {
  expect(sorted(DECK.toReversed())).toEqual(DECK);
});

test("a listed play is found whichever way round its cards are held", () => {
  const { readings } = offersIn(["play ar phoenix", "pass"]);
  expect(readings.get(playOf(["phoenix", "ar"]))).toEqual(["play ar phoenix"]);
});

test("both readings of the Phoenix are offered for the same cards, and wishes are not", () => {
  const ways = ["play 3b 4r 5g 6s phoenix=7", "play 3b 4r 5g 6s phoenix=2"];
  const { readings } = offersIn([...ways, "play mahjong", "play mahjong wish k"]);
  expect([...readings.values()]).toEqual([ways, ["play mahjong"]]);
});

test("a long flush can spare an end, but not a card from its middle", () => {
  const flush = ["2g", "3g", "4g", "5g", "6g", "7g"];
  const bombs = [flush.slice(0, 5), flush.slice(1), flush].map((cards) => ({ cards }));
  const breaks = (cards: string[]) => breaksBomb({ bombs } as Shown, cards);
  expect([["2g"], ["7g"], flush, ["4g"], ["2g", "7g"]].map(breaks)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});
