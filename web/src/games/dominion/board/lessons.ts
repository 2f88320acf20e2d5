import type { Happening } from "../../../api/types";
import { is } from "./cards";
import { playableActions, playableSingly } from "./moves";
import { questionFor } from "./questions";
import { nearsTheEnd, type Shown } from "./shown";
import { mayAlwaysDecline } from "./useDeclining";

const BY_EVENT: Record<string, string> = {
  shuffle: "shuffle",
  trash: "trash",
  moat: "moat",
  duration: "duration",
  tokens: "tokens",
};

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  if (event) {
    const mine = event.args.seat === view.seat;
    if (mine && event.id === "gain" && event.args.card === "curse") return ["curse"];
    const lesson = BY_EVENT[event.id];
    return lesson && (mine || event.id === "moat") ? [lesson] : [];
  }
  if (!legal.length) return [];
  const question = questionFor(view);
  if (question && mayAlwaysDecline(question)) return ["reaction"];
  if (question) return view.mover !== view.seat && is("attack", question.card) ? ["attack"] : [];
  const mayAct = playableActions(legal).length > 0;
  const now = {
    goal: true,
    action: mayAct,
    single: !mayAct && playableSingly(legal).length > 0,
    buy: view.buys > 0 && !mayAct,
    clean_up: view.phase === "buy",
    read: view.turn > 1,
    end: nearsTheEnd(view),
  };
  return Object.entries(now).flatMap(([lesson, matters]) => (matters ? [lesson] : []));
}
