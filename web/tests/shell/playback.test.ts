import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Update } from "../../src/api/types";
import type { GameModule } from "../../src/kit/table";
import { Playback } from "../../src/shell/table/playback";

/** A view is a string, to which each event adds its name and then a full stop. */
const module = {
  frames: (view: string, { id }: { id: string }) => [`${view}${id}`, `${view}${id}.`],
} as unknown as GameModule<unknown>;

const update = (view: string, ...ids: string[]) =>
  ({ view, events: ids.map((id) => ({ id, args: {} })) }) as unknown as Update;

let playback: Playback;
let shown: [at: number, view: unknown][];
const logged = () => playback.log.map(({ id }) => id);

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal("document", { hidden: false });
  const beats = { a: 1, b: 2, long: 31, undo: 1 };
  shown = [];
  playback = new Playback(module, beats, () => shown.push([Date.now(), playback.frame?.view]));
  playback.add(update("", "a"));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the first update is shown at once, with its events in the log", () => {
  expect([shown, logged()]).toEqual([[[0, ""]], ["a"]]);
});

test("frames share their event's beat, and each update builds on the view before it", () => {
  playback.add(update("ONE", "a"));
  playback.add(update("TWO", "b"));
  vi.runAllTimers();
  expect(shown.slice(1)).toEqual([
    [0, "a"],
    [500, "a."],
    [1000, "ONEb"],
    [2000, "ONEb."],
    [3000, "TWO"],
  ]);
});

test("an event enters the log when it is shown, and one with no beat along with the next", () => {
  playback.add(update("END", "a", "quiet", "b"));
  expect(logged()).toEqual(["a", "a"]);
  vi.advanceTimersByTime(1000);
  expect([playback.frame?.view, logged()]).toEqual(["a.quiet.b", ["a", "a", "quiet", "b"]]);
});

test("the table's own events never reach the board's frames", () => {
  playback.add(update("END", "table.joined", "undo"));
  expect([playback.frame?.view, playback.frame?.event?.id]).toEqual(["", "undo"]);
});

test.each([
  ["the player skips", "a", () => playback.skip(), false],
  ["the page is hidden", "a", () => {}, true],
  ["too much is left to show", "long", () => {}, false],
])("it jumps to the end, and loses no event, when %s", (_, id, then, hidden) => {
  vi.stubGlobal("document", { hidden });
  playback.add(update("END", id, "b"));
  then();
  expect([playback.frame?.view, logged(), vi.getTimerCount()]).toEqual(["END", ["a", id, "b"], 0]);
});

test("a cut replaces the log and all that was waiting", () => {
  playback.add(update("ONE", "a"));
  playback.cut(update("CUT", "b"));
  vi.runAllTimers();
  expect([playback.frame?.view, logged()]).toEqual(["CUT", ["b"]]);
});
