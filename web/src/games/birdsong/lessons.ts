import type { Happening } from "../../api/types";
import type { View } from "./view";

const AT_EVENTS = ["season", "limit", "snow", "restart", "dry"];

export function lessons(view: View, event: Happening | null, legal: string[]): string[] {
  if (event) return AT_EVENTS.filter((id) => id === event.id);
  if (!legal.length) return [];
  if (view.phase === "discard") return [view.owed[view.seat ?? 0] === 1 ? "discard" : "protection"];
  const verbs = legal.map((move) => move.split(" ")[0] ?? "");
  const matters = {
    goal: true,
    bound: !!view.bound[view.mover]?.length,
    perch: verbs.join() === "perch",
    phrase: verbs.includes("sing") || verbs.includes("chant"),
    flock: legal.some((move) => /^(sing|chant) \d+ bird\*\d+$/.test(move)),
    medley: view.options.medley,
    must_sing: view.duty === "sing",
    must_chant: view.duty === "chant" && !view.options.medley,
    dance: verbs.includes("dance"),
    swallows: verbs.includes("dance") && view.options.two_swallows,
    set: verbs.some((verb) => view.sets.includes(verb)),
  };
  return Object.entries(matters).flatMap(([id, now]) => (now ? [id] : []));
}
