/** Compares where a board's frames leave it with the engine's next view. */
import type { Move, Viewer } from "./engine";

type View = Viewer["before"];

export interface Board {
  frames(view: View, event: Viewer["events"][number]): View[];
  UNDRAWN?: readonly string[];
  GAPS?: { keys: string[]; after?: string[]; rare?: boolean }[];
}

interface Difference {
  path: string[];
  shown: unknown;
  wanted: unknown;
}

const isNested = (value: unknown): value is View => typeof value === "object" && value !== null;

function differences(shown: unknown, wanted: unknown, path: string[]): Difference[] {
  if (!isNested(shown) || !isNested(wanted) || shown.length !== wanted.length) {
    return shown === wanted ? [] : [{ path, shown, wanted }];
  }
  const keys = new Set([...Object.keys(shown), ...Object.keys(wanted)]);
  return [...keys].flatMap((key) => differences(shown[key], wanted[key], [...path, key]));
}

function afterEvents({ frames, UNDRAWN = [] }: Board, { before, events, after }: Viewer) {
  const shown = events.reduce((view, event) => frames(view, event).at(-1) ?? {}, before);
  return Object.keys(after)
    .filter((key) => !UNDRAWN.includes(key))
    .flatMap((key) => differences(shown[key], after[key], [key]));
}

const covers = (key: string, path: string[]) =>
  key.split(".").every((step, depth) => step === "*" || step === path[depth]);

/** The first example for each key that goes wrong, and each listed gap that is none. */
export const faultsOf = (board: Board, moves: Move[]) => compare(board, moves).flat();

/** Only the first of those, for moves that need not show every gap. */
export const wrongKeysOf = (board: Board, moves: Move[]) => compare(board, moves)[0];

function compare(board: Board, moves: Move[]): [wrong: string[], needless: string[]] {
  const gaps = (board.GAPS ?? []).flatMap(({ keys, ...rest }) =>
    keys.map((key) => ({ key, ...rest })),
  );
  const unused = new Set(gaps.filter(({ rare }) => !rare));
  const faults = new Map<string, string>();
  for (const { seed, number, seat, move, viewers } of moves) {
    // Without events there are no frames: the board goes straight to the next view.
    for (const viewer of viewers.filter(({ events }) => events.length)) {
      const ids = viewer.events.map(({ id }) => id);
      const open = gaps.filter(({ after }) => after?.some((id) => ids.includes(id)) ?? true);
      for (const { path, shown, wanted } of afterEvents(board, viewer)) {
        const gap = open.find(({ key }) => covers(key, path));
        const kind = path.join(".").replace(/\d+/g, "*");
        if (gap) unused.delete(gap);
        else if (!faults.has(kind)) {
          const values = `${JSON.stringify(shown)}, not ${JSON.stringify(wanted)}`;
          const where = `seed ${seed}, move ${number}, seat ${seat}: ${move}`;
          const seen = `seen by ${viewer.after.seat}: ${JSON.stringify(viewer.events)}`;
          faults.set(kind, `${path.join(".")} is ${values} (${where}; ${seen})`);
        }
      }
    }
  }
  const needless = [...unused].map(({ key }) => `${key} is listed as a gap, but never differs`);
  return [[...faults.values()], needless];
}
