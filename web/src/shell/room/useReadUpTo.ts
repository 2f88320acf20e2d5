import { useState } from "preact/hooks";
import { recall, remember } from "../../api/stored";

const STORED = "read";
const MOST_STORED = 200; // the latest, over all tables

const stored = () => recall<[string, number][]>(STORED) ?? [];

/** The `seq` up to which this browser has read something at a table. It outlasts a reload. */
export function useReadUpTo(what: string, table: string): [number, (seq: number) => void] {
  const key = `${table} ${what}`;
  const [read, setRead] = useState(() => new Map(stored()).get(key) ?? 0);
  const markRead = (seq: number) => {
    const others = stored().filter(([each]) => each !== key);
    remember(STORED, [...others, [key, seq]].slice(-MOST_STORED));
    setRead(seq);
  };
  return [read, markRead];
}
