import { useRef } from "preact/hooks";
import { type Table, useForcedMove, useTable } from "../../../kit/table";
import { type Shown, withVerb } from "./shown";

// The pause depends on public facts alone, or its length would tell who holds an event.
const NO_EVENT_MS = 200;
const WINDOW_MS = 1500;
const EPIDEMIC_MS = 4000;

export const isPassingWindow = (view: Shown) =>
  ["epidemic", "between", "infect"].includes(view.phase);

/** Whether the game can be held for this event. A person's turn is never stopped by a mere look. */
export function mayHold(view: Shown, { legal, seats, chairs }: Table, event: string | null) {
  const playable = event !== null && withVerb(legal, event).length > 0;
  if (!playable || !legal.includes("wait") || seats.includes(view.mover)) return "no";
  return isPassingWindow(view) || chairs[view.mover]?.bot ? "at once" : "if asked";
}

/**
 * The moves that a player is not asked for: closing a window, holding the game while they aim an
 * event, and agreeing with another of their own seats.
 */
export function useAutomatic(view: Shown, aiming: string | null, busy: boolean): void {
  const table = useTable();
  const { legal } = table;
  // A request that comes back because its answer was taken back must not be answered again.
  const lastSeat = useRef(view.seat);
  if (!view.request) lastSeat.current = view.seat;

  const due = (): [string | null, number] => {
    if (legal.includes("accept") && view.request?.seat === lastSeat.current) return ["accept", 0];
    if (aiming) return [mayHold(view, table, aiming) === "at once" ? "wait" : null, 0];
    if (!isPassingWindow(view) || !legal.includes("continue")) return [null, 0];
    if (!view.event_possible) return ["continue", NO_EVENT_MS];
    return [busy ? null : "continue", view.phase === "epidemic" ? EPIDEMIC_MS : WINDOW_MS];
  };
  useForcedMove(...due());
}
