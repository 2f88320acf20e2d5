// @vitest-environment happy-dom
import { render } from "preact";
import { useReducer } from "preact/hooks";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import type { Happening } from "../../src/api/types";
import { type TapAhead, useTapAhead } from "../../src/kit/input/useTapAhead";
import { type Table, TableContext } from "../../src/kit/table";

type Situation = Parameters<typeof useTapAhead>[0];

const EVENT = { id: "draw" } as Happening;
const lossOf = (move: string) => (move === "a" ? "a coin" : null);

let root: HTMLElement;
let table: Table;
let situation: Situation;
let queue: TapAhead;
let moves: string[];
let redraw: () => void;

function Board() {
  queue = useTapAhead(situation);
  return null;
}

function Frame() {
  [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return (
    <TableContext.Provider value={table}>
      <Board />
    </TableContext.Provider>
  );
}

function change(news: Partial<Table>, asked: Partial<Situation> = {}) {
  table = { ...table, ...news };
  situation = { ...situation, ...asked };
  act(() => render(<Frame />, root));
}

const tap = (...moves: string[]) =>
  act(() => queue.send(...moves.map((move) => ({ move, name: move }))));
const answer = (legal: string[], asked?: Partial<Situation>) =>
  change({ sending: false, turn: `after ${moves}`, legal }, asked);

beforeEach(() => {
  root = document.createElement("div");
  moves = [];
  situation = { question: "play", event: null };
  const move = (notation: string) => {
    moves.push(notation);
    table = { ...table, sending: true, legal: [] };
    redraw();
  };
  table = { move, explain: vi.fn(), say: vi.fn(), skip: vi.fn() } as unknown as Table;
  change({ sending: false, turn: "first", legal: ["a", "b"] });
});

test("taps are sent one at a time, in order", () => {
  tap("a");
  tap("b");
  expect([moves, queue.pending]).toEqual([["a"], ["a", "b"]]);
  answer(["b"]);
  answer([]);
  expect([moves, queue.pending]).toEqual([["a", "b"], []]);
});

test("a tap that finds another question is dropped aloud, even if its move is legal", () => {
  tap("a", "b");
  answer(["b"], { question: "discard" });
  expect([moves, queue.waiting]).toEqual([["a"], []]);
  expect(table.say).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('["b"]'));
});

test("a lone tap that is not legal is explained", () => {
  tap("c");
  expect(moves).toEqual([]);
  expect(table.explain).toHaveBeenCalledExactlyOnceWith("c");
});

test("an optional step is passed over in silence", () => {
  act(() => queue.send({ move: "c", name: "c", optional: true }, { move: "b", name: "b" }));
  expect(moves).toEqual(["b"]);
  expect(table.say).not.toHaveBeenCalled();
});

test("a refusal cancels the taps behind it", () => {
  tap("a", "b");
  change({ sending: false, legal: ["a", "b"] });
  expect([moves, queue.waiting]).toEqual([["a"], []]);
});

test.each([true, false])(
  "during an event, a tap that is patient (%s) does not skip it",
  (patient) => {
    change({ legal: [] }, { event: EVENT, patient });
    tap("a");
    expect([moves, vi.mocked(table.skip).mock.calls.length > 0]).toEqual([[], !patient]);
    change({ legal: ["a"] }, { event: null });
    expect(moves).toEqual(["a"]);
  },
);

test("a tap waits while someone else must answer", () => {
  change({ legal: [] }, { interrupted: true });
  tap("a");
  expect(queue.pending).toEqual(["a"]);
  answer(["a"], { interrupted: false });
  expect(moves).toEqual(["a"]);
});

test.each<[string, () => void, string[]]>([
  ["goes ahead", () => act(() => queue.doubt?.goAhead()), ["a"]],
  ["taps something else", () => tap("b"), ["b"]],
  ["moves in another way", () => answer(["a"]), []],
])("a loss is held back until the player %s", (_, then, made) => {
  change({}, { lossOf });
  tap("a");
  expect([moves, queue.doubt?.loss]).toEqual([[], "a coin"]);
  then();
  expect([moves, queue.doubt]).toEqual([made, null]);
});
