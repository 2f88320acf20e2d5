import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../../kit/table";

/** Makes several moves for one tap, each as soon as the one before is through. */
export function useMoves(): { send(...moves: string[]): void; busy: boolean } {
  const { legal, move, turn } = useTable();
  // The first of `moves` was sent at `turn`.
  const [sent, setSent] = useState({ moves: [] as string[], turn });
  const send = (...moves: string[]) => {
    if (moves[0]) move(moves[0]);
    setSent({ moves, turn });
  };
  const [first, next] = sent.moves;
  // A plain effect can run inside the next render, and then take the move it sent for refused.
  useLayoutEffect(() => {
    if (!first || !legal.length) return;
    const goesOn = turn !== sent.turn && next && legal.includes(next);
    send(...(goesOn ? sent.moves.slice(1) : []));
  });
  return { send, busy: Boolean(turn === sent.turn ? first && !legal.length : next) };
}
