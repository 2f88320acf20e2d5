import { useState } from "preact/hooks";
import { useTable } from "../../../kit/table";

/**
 * The hand cards that have been picked for a question. `sent` are those that the server has
 * already, after a reload or an undo. While `answering`, the picks are on their way one by one.
 */
export function usePicks(sent: string[], limit: number, answering: boolean) {
  const { turn, undo } = useTable();
  const [stored, store] = useState({ turn, picks: sent });
  const picks = limit && (answering || stored.turn === turn) ? stored.picks : sent;
  const change = (changed: string[]) => store({ turn, picks: changed });
  return {
    picks,
    unsent: picks.slice(sent.length),
    /** At the limit, it takes the place of the last. */
    add(card: string) {
      change([...picks.slice(0, limit - 1), card]);
    },
    remove(card: string) {
      const position = picks.lastIndexOf(card);
      if (answering) return;
      if (position < sent.length) undo?.();
      else change(picks.filter((_, at) => at !== position));
    },
    clear: () => change(sent),
    hold: () => change(picks),
  };
}
