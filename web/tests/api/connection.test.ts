// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../src/api/connection";
import { type Message, type Subscriber, setTransport } from "../../src/api/transport";
import type { Update } from "../../src/api/types";

let channels: { subscriber: Subscriber; pings: number; isOpen: boolean; moves: object[] }[];
let connection: Connection;
const listener = {
  room: vi.fn(),
  point: vi.fn(),
  update: vi.fn(),
  online: vi.fn(),
  refused: vi.fn(),
};

const subscriber = () => channels.at(-1)?.subscriber as Subscriber;
const say = (message: object) => subscriber().message(message as Message);
const update = (seq: number, ...events: number[]) => ({
  type: "update",
  seq,
  events: events.map((seq) => ({ seq })),
});
const eventsHeard = () =>
  listener.update.mock.calls.flatMap(([heard]) => (heard as Update).events.map(({ seq }) => seq));

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  channels = [];
  setTransport({
    request: vi.fn(),
    recordUrl: vi.fn(),
    subscribe(_, subscriber) {
      const channel = { subscriber, pings: 0, isOpen: true, moves: [] as object[] };
      channels.push(channel);
      return {
        ask: (question) => channel.moves.push(question),
        ping: () => channel.pings++,
        close: () => (channel.isOpen = false),
      };
    },
  });
  connection = new Connection("abc", listener);
});
afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test("each event is heard once, and an update that comes late is dropped", () => {
  for (const each of [update(2, 1, 2), update(4, 2, 3, 4), update(3, 3)]) say(each);
  expect(eventsHeard()).toEqual([1, 2, 3, 4]);
  expect(listener.update).toHaveBeenCalledTimes(2);
});

test("after a loss it asks only for what it has missed", () => {
  say(update(7));
  say({ type: "room", chat: [{ seq: 4 }] });
  subscriber().lost();
  expect(listener.online).toHaveBeenLastCalledWith(false);
  vi.advanceTimersByTime(250);
  expect(channels.map(({ isOpen }) => isOpen)).toEqual([false, true]);
  expect(subscriber().hello()).toMatchObject({ since: 7, chat_since: 4 });
});

test("it waits longer after each failure, up to four seconds, until an update comes", () => {
  const wait = () => {
    const [before, start] = [channels.length, Date.now()];
    subscriber().lost();
    while (channels.length === before) vi.advanceTimersToNextTimer();
    return Date.now() - start;
  };
  expect(Array.from({ length: 6 }, wait)).toEqual([250, 500, 1000, 2000, 4000, 4000]);
  say(update(1));
  expect(wait()).toBe(250);
});

test("a channel that answers pings is kept, and a silent one replaced", () => {
  vi.advanceTimersByTime(5000);
  say({ type: "pong" });
  vi.advanceTimersByTime(5000);
  expect(channels).toMatchObject([{ pings: 2, isOpen: true }]);
  vi.advanceTimersByTime(5250);
  expect(channels).toMatchObject([{ isOpen: false }, { isOpen: true }]);
});

test.each([
  [503, "refuse.busy", true],
  [503, "refuse.unreadable_table", false],
  [404, "refuse.no_table", false],
])("after %i %s, trying again is %s", (status, key, triesAgain) => {
  say({ type: "error", status, key });
  vi.advanceTimersByTime(1000);
  expect(channels).toHaveLength(triesAgain ? 2 : 1);
  expect(listener.refused).toHaveBeenCalledTimes(triesAgain ? 0 : 1);
});

const SENT = { type: "move", id: 1, turn: "turn", move: "play 5" };

test("changes are added to the last update", () => {
  say({ ...update(1, 1), game: "nimmt", view: { hand: [5, 7] } });
  say({ type: "changes", fields: { seq: 2, events: [], view: { hand: [7] } } });
  const expected = { ...update(2), game: "nimmt", view: { hand: [7] } };
  expect(listener.update).toHaveBeenLastCalledWith(expected);
});

test("a move is sent the same over each channel, until it is answered", async () => {
  const moving = connection.move("turn", "play 5");
  for (let loss = 0; loss < 2; loss++) {
    say(update(1));
    subscriber().lost();
    vi.advanceTimersByTime(250);
  }
  say(update(2, 2));
  say({ type: "changes", fields: {}, answered: [1] });
  await moving;
  connection.connect();
  say(update(2));
  expect(channels.map(({ moves }) => moves)).toEqual([[SENT], [SENT], [SENT], []]);
  expect(eventsHeard()).toEqual([2]);
});

test("a move into a dead channel is noticed soon, and one that is only held back is left alone", () => {
  say(update(1));
  connection.move("turn", "play 5");
  vi.advanceTimersByTime(2000);
  say({ type: "pong" });
  vi.advanceTimersByTime(3999);
  expect(channels).toMatchObject([{ isOpen: true, moves: [SENT] }]);
  vi.advanceTimersByTime(1);
  expect(channels).toMatchObject([{ isOpen: false }]);
});

test("a move that is refused is not sent again, and the table stays", async () => {
  say(update(1));
  const moving = connection.move("turn", "play 5");
  say({ type: "refused", id: 1, problem: { status: 409, key: "refuse.some", args: {} } });
  await expect(moving).rejects.toThrow("refuse.some");
  connection.connect();
  say(update(1));
  expect(channels.map(({ moves }) => moves)).toEqual([[SENT], []]);
  expect(listener.refused).not.toHaveBeenCalled();
});

test("a check gets its own verdict", async () => {
  say(update(1));
  const verdicts = Promise.all([connection.check("play 5", 0), connection.check("play 6", 0)]);
  say({ type: "checked", id: 2, verdict: { legal: false } });
  say({ type: "checked", id: 1, verdict: { legal: true } });
  expect(await verdicts).toEqual([{ legal: true }, { legal: false }]);
});

test("once it is closed, nothing wakes it", () => {
  subscriber().lost();
  connection.close();
  dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(60_000);
  expect(channels).toMatchObject([{ isOpen: false }]);
});
