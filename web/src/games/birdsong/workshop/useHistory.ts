import { useState } from "preact/hooks";
import { recall, remember } from "../../../api/stored";
import { isSame } from "../../../shell/setup/rules";

const MOST_STEPS = 200;

interface Steps<T> {
  past: T[];
  now: T;
  undone: T[];
  /** What was last changed. */
  topic?: string;
}

export interface History<T> {
  now: T;
  /** A run of changes with one `topic`, such as the letters of a name, is undone as one. */
  change(next: (now: T) => T, topic?: string): void;
  undo?(): void;
  redo?(): void;
}

/** A value that outlasts a reload, and whose changes can be taken back until then. */
export function useHistory<T>(key: string, first: T): History<T> {
  const [steps, setSteps] = useState<Steps<T>>(() => ({
    past: [],
    now: recall<T>(key) ?? first,
    undone: [],
  }));
  const step = (next: (steps: Steps<T>) => Steps<T>) =>
    setSteps((before) => {
      const after = next(before);
      remember(key, after.now);
      return after;
    });
  const change = (next: (now: T) => T, topic?: string) =>
    step((before) => {
      const now = next(before.now);
      if (isSame(now, before.now)) return before;
      const continues = topic !== undefined && topic === before.topic;
      const past = continues ? before.past : [...before.past, before.now].slice(-MOST_STEPS);
      return { past, now, undone: [], topic };
    });
  const undo = () =>
    step(({ past, now, undone }) => ({
      past: past.slice(0, -1),
      now: past.at(-1) ?? now,
      undone: [now, ...undone],
    }));
  const redo = () =>
    step(({ past, now, undone }) => ({
      past: [...past, now],
      now: undone[0] ?? now,
      undone: undone.slice(1),
    }));
  return {
    now: steps.now,
    change,
    undo: steps.past.length ? undo : undefined,
    redo: steps.undone.length ? redo : undefined,
  };
}
