/** Plays a game's events on its view, from the game's account of what each event moves. */
import { current, Immer } from "immer";
import type { Happening } from "../api/types";

// An event copies only what it changes, so hooks that watch the rest of the view stay at rest.
const immer = new Immer({ autoFreeze: false });

interface AnyEvent {
  id: string;
  args: object;
}

/**
 * Changes `board` as the event's `args` say. How it leaves the board is the event's last frame.
 * `show()` makes an earlier frame of the board as it stands, and `show(3)` holds it for three.
 */
export type Effect<Shown, Args> = (
  board: Shown,
  args: Args,
  show: (count?: number) => void,
) => void;

/** Every event of the game, with null for one that moves nothing. */
export type Effects<Shown, Event extends AnyEvent> = {
  [Each in Event as Each["id"]]: Effect<Shown, Each["args"]> | null;
};

/** Makes a `GameModule`'s `frames`. The `fleeting` keys last only until the next event. */
export function framesFrom<Shown extends object, Event extends AnyEvent>(
  effects: Effects<Shown, Event>,
  fleeting: (keyof Shown)[] = [],
) {
  const byId = effects as Record<string, Effect<Shown, object> | null>;
  return (before: Shown, { id, args }: Pick<Happening, "id" | "args">): Shown[] => {
    const draft = immer.createDraft(before);
    const board = draft as Shown;
    const frames: Shown[] = [];
    const show = (count = 1) => frames.push(...Array(count).fill(current(draft)));
    for (const key of fleeting) delete board[key];
    // The log keeps the event, so what an effect puts on the board must be a copy.
    byId[id]?.(board, structuredClone(args), show);
    return [...frames, immer.finishDraft(draft) as Shown];
  };
}

/** The effect of an event whose args are all keys of the view, with their new values. */
export function set<Shown extends object>(board: Shown, args: Partial<NoInfer<Shown>>): void {
  Object.assign(board, args);
}

/** Takes one of each item out of a list. A list that the viewer cannot see is null. */
export function remove<T>(list: T[] | null | undefined, items: readonly T[]): void {
  for (const item of items) if (list?.includes(item)) list.splice(list.indexOf(item), 1);
}

export function move<T>(from: T[] | null | undefined, to: T[] | null | undefined, items: T[]) {
  remove(from, items);
  to?.push(...items);
}

/** Changes one of several counts, such as a seat's. */
export function add<Key extends string | number>(
  counts: { [key in Key]?: number | null },
  key: Key,
  change: number,
): void {
  counts[key] = (counts[key] ?? 0) + change;
}

/** Where a game's events are known not to bring the board to the next view. Only tests read it. */
export interface Gap<View, Event extends AnyEvent> {
  /** Keys of the view. A path reaches inside one, with `*` for any index: "seats.*.points". */
  keys: (keyof View | `${keyof View & string}.${string}`)[];
  /** Narrows it to the moves that bring one of these events. */
  after?: Event["id"][];
  /** A few games need not show it. */
  rare?: boolean;
  why: string;
}
