import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../../kit/table";

/** A tap is done with unless it answers that it needs more steps, or that the rest are void. */
export type Outcome = "again" | "stop" | undefined;

export interface Sender {
  move(notation: string): void;
  undo: (() => void) | null;
}

/**
 * Taps come faster than the server answers and the dice move, so they wait here, and `act` takes
 * each in order with the table as it then is. A move that fails takes those after it along.
 */
export function useTaps<Tap>(
  act: (tap: Tap, send: Sender) => Outcome,
  { open, hurry, onDropped }: { open: boolean; hurry: boolean; onDropped(): void },
): [waiting: Tap[], tap: (tap: Tap) => void] {
  const { legal, move, undo, turn, skip } = useTable();
  const [waiting, setWaiting] = useState<Tap[]>([]);
  const sentAt = useRef<string | null>(null);
  const note = () => {
    sentAt.current = turn;
  };
  const send: Sender = {
    move(notation) {
      note();
      move(notation);
    },
    undo:
      undo &&
      (() => {
        note();
        undo();
      }),
  };
  // A plain effect can run inside the next render, and so see a table that is out of date.
  useLayoutEffect(() => {
    const [next, ...rest] = waiting;
    const failed = legal.length > 0 && sentAt.current === turn;
    if (failed) sentAt.current = null;
    if (next === undefined) return;
    if (failed) return setWaiting([]);
    if (open && !legal.length) return hurry ? skip() : undefined;
    const outcome = open ? act(next, send) : "stop";
    if (outcome === "stop" && (!open || rest.length)) onDropped();
    if (outcome !== "again") setWaiting((all) => (outcome ? [] : all.slice(1)));
  });
  // The same tap again, before the first has shown any effect, is the rest of a double tap.
  const repeats = (tap: Tap, all: Tap[]) => JSON.stringify(tap) === JSON.stringify(all.at(-1));
  return [waiting, (tap) => setWaiting((all) => (repeats(tap, all) ? all : [...all, tap]))];
}
