import { useEffect, useState } from "preact/hooks";
import { useForcedMove, useTable } from "../../kit/table";
import { type View, withVerb } from "./view";
import type { Step } from "./ways";

// The pause depends on public facts alone, or its length would tell who holds an event.
const NO_EVENT_MS = 200;
const WINDOW_MS = 1500;
const EPIDEMIC_MS = 4000;

export const isPassingWindow = (view: View) =>
  ["epidemic", "between", "infect"].includes(view.phase);

interface Journey {
  turn: number;
  pawn: number;
  steps: Step[];
}

/**
 * The moves that a player is not asked for: the steps of a journey, closing a window, holding the
 * game while they aim an event, and agreeing with another of their own seats.
 */
export function useAutomatic(view: View, aiming: string | null, busy: boolean) {
  const { legal, seats, chairs } = useTable();
  const [journey, setJourney] = useState<Journey | null>(null);
  const step = journey?.steps.find(({ from }) => from === view.pawns[journey.pawn])?.move;
  const goesOn = step !== undefined && journey?.turn === view.turn && legal.includes(step);
  const interrupted = ["request", "wait", "forecast"].includes(view.phase) || !legal.length;
  useEffect(() => {
    if (journey && !goesOn && !interrupted) setJourney(null);
  }, [journey, goesOn, interrupted]);

  const due = (): [string | null, number] => {
    if (goesOn) return [step, 0];
    if (legal.includes("accept") && seats.includes(view.request?.seat ?? -1)) return ["accept", 0];
    if (aiming) {
      const movesOn = isPassingWindow(view) || chairs[view.mover]?.bot;
      const playable = withVerb(legal, aiming).length > 0;
      const holds = movesOn && playable && legal.includes("wait") && !seats.includes(view.mover);
      return [holds ? "wait" : null, 0];
    }
    if (!isPassingWindow(view) || !legal.includes("continue")) return [null, 0];
    if (!view.event_possible) return ["continue", NO_EVENT_MS];
    return [busy ? null : "continue", view.phase === "epidemic" ? EPIDEMIC_MS : WINDOW_MS];
  };
  useForcedMove(...due());
  return (pawn: number, steps: Step[]) => setJourney({ turn: view.turn, pawn, steps });
}
