import type { Happening } from "../../../api/types";
import type { View } from "../view";

export function lessons(view: View, event: Happening | null, legal: string[]): string[] {
  const rolling = legal.length > 0 && view.phase === "dice";
  const mine = view.owned[view.mover] ?? [];
  const due = {
    keep: rolling && !view.may_roll,
    lit: rolling && view.may_roll && !view.challengers,
    buy: legal.includes("pass"),
    power: rolling && mine.some((name) => legal.some((move) => move.startsWith(name))),
    bring: rolling && view.unbrought.length > 0,
    undo: rolling && view.may_roll && view.round > 1,
    charlatan: legal.includes("buy charlatan"),
    twice: event?.id === "round" && view.round > 1,
    king: event?.id === "crown",
    [view.options.showdown]: event?.id === "showdown",
    rank: legal.length > 0 && view.challengers !== null,
  };
  return Object.entries(due).flatMap(([id, now]) => (now ? [id] : []));
}
