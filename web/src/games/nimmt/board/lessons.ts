import type { Happening } from "../../../api/types";
import type { Shown } from "./shown";

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  if (event?.id === "reveal") return ["order"];
  if (event?.id === "score") return [view.options.rounds ? "rounds" : "limit"];
  if (!legal.length) return [];
  if (view.phase !== "play") return [view.phase];
  return view.rows.some((row) => row.length === 5) ? ["goal", "sixth"] : ["goal"];
}
