import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Happening } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useTable } from "../table";

export interface Tap {
  move: string;
  /** In the player's words. */
  name: string;
  /** A step on the way, which is passed over in silence if it is not legal. */
  optional?: boolean;
}

interface Queued extends Tap {
  question: string;
  /** The player has been told of the loss, and goes ahead. */
  sure?: boolean;
}

interface Situation {
  /** Names what the player is being asked. It stays the same through a run of like moves. */
  question: string;
  event: Happening | null;
  /** A tap waits for the events to be shown, rather than skipping them. */
  patient?: boolean;
  /** Someone else must answer before the player's turn goes on. */
  interrupted?: boolean;
  /** What a legal move would needlessly lose, in words. */
  lossOf?(move: string): string | null;
}

export interface TapAhead {
  /** Makes the moves now, or as soon as those before them are through. */
  send(...taps: Tap[]): void;
  /** Forgets the taps that wait. */
  cancel(): void;
  /** Those that have not been sent, oldest first. */
  waiting: Tap[];
  /** The moves that have been tapped and are not in the view yet, oldest first. */
  pending: string[];
  /** The next tap is held back until the player goes ahead, cancels or taps something else. */
  doubt: { tap: Tap; loss: string; goAhead(): void } | null;
}

/**
 * Taps come faster than the server answers and the board moves, so they wait here in order, and
 * each is judged when its turn comes. One that finds another question, or its move not legal, is
 * dropped with all after it, and the player is told.
 */
export function useTapAhead(situation: Situation): TapAhead {
  const { question, event, patient, interrupted, lossOf } = situation;
  const t = useT();
  const { explain, legal, move, say, sending, skip, turn } = useTable();
  const [waiting, setWaiting] = useState<Queued[]>([]);
  const [sent, setSent] = useState<{ move: string; turn: string | null } | null>(null);
  const doubtedAt = useRef<string | null>(null);
  const [next] = waiting;
  const isLegal = next?.question === question && legal.includes(next.move);
  const loss = isLegal && !next.sure ? lossOf?.(next.move) : null;

  const cancel = () => setWaiting([]);
  const moveOn = () => setWaiting((all) => all.slice(1));
  const drop = (first: Queued) => {
    const names = [...new Set(waiting.map(({ name }) => name))];
    if (first.question === question && names.length === 1) explain(first.move);
    else say(t("table.dropped", { names }));
    cancel();
  };
  // A plain effect can run inside the next render, and so see a table that is out of date.
  useLayoutEffect(() => {
    if (sending) return;
    setSent(null);
    // The player has moved on in another way, by a hint or by taking a move back.
    const isOvertaken = doubtedAt.current !== null && doubtedAt.current !== turn;
    doubtedAt.current = loss && !isOvertaken ? turn : null;
    if (isOvertaken) return cancel();
    if (!next || loss) return;
    if (event) return patient ? undefined : skip();
    if (sent?.turn === turn) return cancel(); // it was refused, and the table has said why
    if (next.question !== question) return drop(next);
    if (interrupted) return;
    if (!isLegal) return next.optional ? moveOn() : drop(next);
    move(next.move);
    setSent({ move: next.move, turn });
    moveOn();
  });

  const goAhead = () => setWaiting((all) => all.map((tap, at) => ({ ...tap, sure: at === 0 })));
  return {
    send(...taps) {
      const queued = taps.map((tap) => ({ ...tap, question }));
      setWaiting((all) => (loss ? queued : [...all, ...queued]));
    },
    cancel,
    waiting,
    pending: [...(sending && sent ? [sent.move] : []), ...waiting.map(({ move }) => move)],
    doubt: next && loss ? { tap: next, loss, goAhead } : null,
  };
}
