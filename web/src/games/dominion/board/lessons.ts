import type { Happening } from "../../../api/types";
import { playableActions } from "./moves";
import { nearsTheEnd, type Shown } from "./shown";

const BY_EVENT: Record<string, string> = { shuffle: "shuffle", trash: "trash", moat: "moat" };

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  if (event) {
    const mine = event.args.seat === view.seat;
    if (mine && event.id === "gain" && event.args.card === "curse") return ["curse"];
    const lesson = BY_EVENT[event.id];
    return lesson && (mine || event.id === "moat") ? [lesson] : [];
  }
  if (!legal.length) return [];
  if (view.question) return view.mover === view.seat ? [] : ["attack"];
  const mayAct = playableActions(legal).length > 0;
  const now = {
    goal: true,
    action: mayAct,
    buy: view.buys > 0 && !mayAct,
    clean_up: view.phase === "buy",
    read: view.turn > 1,
    end: nearsTheEnd(view),
  };
  return Object.entries(now).flatMap(([lesson, matters]) => (matters ? [lesson] : []));
}
