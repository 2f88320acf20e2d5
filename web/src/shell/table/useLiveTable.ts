import { useEffect, useRef, useState } from "preact/hooks";
import { Connection, type Pointer } from "../../api/connection";
import type { Problem, Update } from "../../api/types";

export interface LiveTable {
  connection: Connection;
  latest: Update;
  /** Every update that nobody has taken yet, oldest first. The playback empties it. */
  inbox: Update[];
  online: boolean;
  pointer: Pointer | null;
}

export function useLiveTable(id: string): { live: LiveTable | null; problem: Problem | null } {
  const inbox = useRef<Update[]>([]).current;
  const connection = useRef<Connection | null>(null);
  const [latest, setLatest] = useState<Update | null>(null);
  const [online, setOnline] = useState(true);
  const [pointer, setPointer] = useState<Pointer | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    const opened = new Connection(id, {
      update(update) {
        if (update.view) inbox.push(update);
        setLatest(update);
      },
      online: setOnline,
      point: setPointer,
      refused: setProblem,
    });
    connection.current = opened;
    return () => opened.close();
  }, [id, inbox]);
  const live = latest &&
    connection.current && { connection: connection.current, latest, inbox, online, pointer };
  return { live, problem };
}
