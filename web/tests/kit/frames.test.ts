import { expect, test } from "vitest";
import { add, framesFrom, move, remove, set } from "../../src/kit/frames";

interface Shown {
  hand: number[];
  pile: number[];
  scores: number[];
  round: number;
  flying?: number[];
}

type Event =
  | { id: "play" | "lay"; args: { cards: number[] } }
  | { id: "round"; args: { round: number } }
  | { id: "think"; args: object };

const frames = framesFrom<Shown, Event>(
  {
    play(board, { cards }, show) {
      board.flying = cards;
      show(2);
      move(board.hand, board.pile, cards);
    },
    lay(board, { cards }, show) {
      board.pile = cards;
      show();
      board.pile.push(9);
    },
    round: set,
    think: null,
  },
  ["flying"],
);
const start = (): Shown => ({ hand: [1, 1, 2], pile: [], scores: [0, 0], round: 1 });
const PLAY = { id: "play", args: { cards: [1] } };

test("each frame has the board as it stood when it was shown", () => {
  expect(frames(start(), PLAY).map(({ hand, pile }) => [hand, pile])).toEqual([
    [[1, 1, 2], []],
    [[1, 1, 2], []],
    [[1, 2], [1]],
  ]);
});

test("an effect changes neither the view, the event nor an earlier frame", () => {
  const [view, event] = [start(), { id: "lay", args: { cards: [1] } }];
  expect(frames(view, event).map(({ pile }) => pile)).toEqual([[1], [1, 9]]);
  expect([view, event.args]).toEqual([start(), { cards: [1] }]);
});

test("what an event leaves alone keeps its identity", () => {
  const view = start();
  for (const frame of frames(view, PLAY)) expect(frame.scores).toBe(view.scores);
});

test.each(["think", "unknown"])("the event %s only ends what was fleeting", (id) => {
  expect(frames({ ...start(), flying: [1] }, { id, args: {} })).toStrictEqual([start()]);
});

test("`set` copies the args", () => {
  expect(frames(start(), { id: "round", args: { round: 2 } })).toEqual([{ ...start(), round: 2 }]);
});

test("cards come out of a hand that is hidden, and ones that are missing take no other", () => {
  const pile = [3];
  move(null, pile, [4]);
  remove(pile, [5]);
  expect(pile).toEqual([3, 4]);
});

test("a missing count is zero", () => {
  const cubes: Record<string, number> = { red: 1 };
  add(cubes, "red", 2);
  add(cubes, "blue", 1);
  expect(cubes).toEqual({ red: 3, blue: 1 });
});
