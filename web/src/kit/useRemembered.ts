import { useMemo, useReducer } from "preact/hooks";
import { currentRoute } from "../api/address";
import { recall, remember } from "../api/stored";
import { useTable } from "./table";

const STORED = "choices";
const MOST_STORED = 40; // the latest, over all tables

const stored = () => recall<[string, unknown][]>(STORED) ?? [];

/**
 * State for what a player has chosen but not yet played. It belongs to this table and seat, and
 * outlasts a reload or a covered hand. Null is nothing chosen, and is all that a replay has.
 */
export function useRemembered<T>(name: string): [T | null, (value: T | null) => void] {
  const { seat, replaying } = useTable();
  const key = `${currentRoute().path} ${seat} ${name}`;
  const [changes, changed] = useReducer<number, void>((count) => count + 1, 0);
  const value = useMemo(() => new Map(stored()).get(key) as T | undefined, [key, changes]);
  const choose = (next: T | null) => {
    if (replaying) return;
    const others = stored().filter(([each]) => each !== key);
    remember(STORED, next === null ? others : [...others, [key, next]].slice(-MOST_STORED));
    changed();
  };
  return [value ?? null, choose];
}
