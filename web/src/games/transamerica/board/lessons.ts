import type { Happening } from "../../../api/types";
import { printedCost } from "./geography";
import type { Shown } from "./shown";

const TAUGHT_BY: Record<string, string> = {
  join: "shared",
  complete: "complete",
  count: "count",
  barrier: "barrier",
  no_track_left: "supply",
};

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  const taught = event && TAUGHT_BY[event.id];
  if (taught) return [taught];
  if (!legal.length) return [];
  if (view.phase === "start") {
    const sixth = view.options.marker_counts ? ["marker_counts"] : [];
    return ["goal", "start", ...sixth, ...(view.round > 1 ? ["end"] : [])];
  }
  if (view.complete.length) return ["finish_turn"];
  if (view.budget === 1) return ["second"];
  const redInReach = legal.some((move) => printedCost(move.replace("build ", "")) === 2);
  return redInReach ? ["build", "red"] : ["build"];
}
