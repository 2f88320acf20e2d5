import type { Happening } from "../../../api/types";
import type { Translate } from "../../../i18n/texts";
import { hasPoints, nameOf, ruleOf, under } from "../design/words";
import type { View } from "../view";

const AT_EVENTS = ["season", "limit", "restart", "dry"];
const RULE = "rule ";

/** A seat has few turns in a game, so what every game needs is taught while the others play. */
export function lessons(view: View, event: Happening | null, legal: string[]): string[] {
  if (event?.id === "rule") return [`${RULE}${event.args.rule}`];
  if (event) return AT_EVENTS.filter((id) => id === event.id);
  const verbs = legal.map((move) => move.split(" ")[0] ?? "");
  const discarding = verbs.includes("discard");
  const playing = legal.length > 0 && !discarding;
  const owed = view.owed[view.seat ?? 0];
  const matters = {
    goal: true,
    phrase: true,
    design: view.design !== null,
    match: view.deals > 1,
    set: verbs.some((verb) => view.sets.includes(verb)),
    discard: discarding && owed === 1,
    protection: discarding && owed !== 1,
    bound: playing && !!view.bound[view.mover]?.length,
    perch: verbs.join() === "perch",
    sets: view.sets.length > 0,
    ...Object.fromEntries(view.extras.map((name) => [name, true])),
    must_sing: playing && view.duty === "sing",
    must_chant: playing && view.duty === "chant" && !view.options.medley,
    flock: legal.some((move) => /^(sing|chant) \d+ bird\*\d+$/.test(move)),
    dance: view.kinds.includes("flower"),
  };
  return Object.entries(matters).flatMap(([id, now]) => (now ? [id] : []));
}

/** Under a design, a lesson that gives a number or a way to win is in that design's terms. */
export function lessonText(id: string, { design }: View, t: Translate): string {
  const ruleId = id.slice(RULE.length);
  const rule = design && id.startsWith(RULE) && under(design.rules, ruleId);
  if (rule) return `${nameOf(ruleId, design, t)} · ${ruleOf(rule, design, t)}`;
  const form = [design && "designed", hasPoints(design) && "points"].findLast(
    (each) => each && t.has(`lesson.${id}.${each}`),
  );
  return t(form ? `lesson.${id}.${form}` : `lesson.${id}`, { ...design?.phrase });
}
