import { useLayoutEffect, useState } from "preact/hooks";
import type { Happening } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useTable } from "../table";

interface Tap {
  move: string;
  /** In the player's words, for the notice if it is dropped. */
  name: string;
  question: string;
}

export interface TapAhead {
  /** Makes the move now, or as soon as those before it are through. */
  send(move: string, name: string): void;
  /** The moves that have been tapped and are not in the view yet, oldest first. */
  pending: string[];
}

/**
 * Taps come faster than the server answers and the board moves, so they wait here in order.
 * `question` names what the player is being asked. A tap that finds another question, or its move
 * no longer legal, is dropped with all after it, and the player is told.
 */
export function useTapAhead(question: string, event: Happening | null): TapAhead {
  const t = useT();
  const { legal, move, say, sending, skip } = useTable();
  const [waiting, setWaiting] = useState<Tap[]>([]);
  const [sent, setSent] = useState<string | null>(null);
  // A plain effect can run inside the next render, and so see a table that is out of date.
  useLayoutEffect(() => {
    if (sending) return;
    const [next] = waiting;
    if (!next) return setSent(null);
    if (event) return skip();
    if (next.question === question && legal.includes(next.move)) {
      move(next.move);
      setSent(next.move);
      setWaiting((all) => all.slice(1));
    } else {
      say(t("table.dropped", { names: waiting.map(({ name }) => name) }));
      setWaiting([]);
    }
  });
  return {
    send: (move, name) => setWaiting((all) => [...all, { move, name, question }]),
    pending: [...(sending && sent ? [sent] : []), ...waiting.map(({ move }) => move)],
  };
}
