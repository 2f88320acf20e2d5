import type { Happening } from "../../../api/types";
import type { Shown } from "./shown";

const BY_EVENT: Record<string, string> = {
  tichu: "tichu",
  grand: "grand",
  wish: "wish",
  dog: "dog",
  bomb: "bomb",
  dragon: "dragon",
  out: "out",
  double_win: "double_win",
  last: "last",
  score: "points",
};

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  if (event) return [BY_EVENT[event.id] ?? []].flat();
  const offered = (word: string) => legal.some((move) => move.includes(word));
  const inTurn = view.mover === view.seat && legal.length > 0;
  const matters = {
    grand: offered("grand"),
    exchange: offered("give"),
    wish: inTurn && view.wish !== null,
    lead: inTurn && view.phase === "lead",
    follow: offered("pass"),
    dragon: offered("collect "),
    bomb: view.bombs.length > 0 && view.top !== null,
    tichu: inTurn && offered("tichu"),
    mahjong: offered("wish"),
    dog: offered("play dog"),
    phoenix: inTurn && offered("phoenix"),
    arrange: view.top !== null && !!view.hand?.length,
  };
  return Object.entries(matters).flatMap(([id, now]) => (now ? [id] : []));
}
