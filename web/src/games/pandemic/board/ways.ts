/**
 * Ways for a pawn to get to a city, as runs of moves along the map's links and the view's routes.
 * They are suggestions: a move is only ever made once the server lists it.
 */
import { type Shown, verbOf, withVerb } from "./shown";
import { cityNamed } from "./world";

export interface Step {
  from: string;
  to: string;
  move: string;
}

export interface Way {
  steps: Step[];
  card: string | null;
}

export const JOURNEYS = ["walk", "fly", "charter", "shuttle", "send", "jet"];

/** The seat whose pawn a listed move takes somewhere. */
export function pawnOf(view: Shown, move: string): number {
  const named = view.roles.indexOf(move.split(" ").at(-1) ?? "");
  return named < 0 ? (view.seat ?? -1) : named;
}

/** The card that a listed journey costs. */
export function fareOf(view: Shown, move: string): string | null {
  const [verb, end, named] = move.split(" ");
  const fare = view.routes.find(({ way }) => way === verb)?.fare ?? "none";
  return { start: view.pawns[pawnOf(view, move)], end, named, none: null }[fare] ?? null;
}

function stepper(view: Shown, pawn: number) {
  const whose = pawn === view.seat ? "" : ` ${view.roles[pawn]}`;
  return (verb: string, from: string, to: string) => ({ from, to, move: `${verb} ${to}${whose}` });
}

/** The shortest run to every city, for no card. A route from anywhere is best taken first. */
function overland(view: Shown, pawn: number, start = view.pawns[pawn] ?? "") {
  const step = stepper(view, pawn);
  const runs = new Map<string, Step[]>([[start, []]]);
  for (const [city, steps] of runs) {
    const onward = cityNamed(city).links.map((to) => step("walk", city, to));
    for (const { way, starts, ends, fare } of view.routes) {
      if (fare !== "none" || !starts?.includes(city)) continue;
      onward.push(...(ends ?? []).map((to) => step(way, city, to)));
    }
    for (const next of onward) if (!runs.has(next.to)) runs.set(next.to, [...steps, next]);
  }
  return runs;
}

/**
 * The way that costs no card comes first, even if it is too long for this turn. For a player who
 * has tapped a `ticket`, the flight that it pays for does.
 */
export function waysTo(
  view: Shown,
  legal: string[],
  pawn: number,
  goal: string,
  ticket?: string,
): Way[] {
  const from = view.pawns[pawn] ?? "";
  const firsts = withVerb(legal, ...JOURNEYS).filter((move) => pawnOf(view, move) === pawn);
  if (from === goal || !firsts.length) return [];
  const runs = overland(view, pawn);
  const ways: Way[] = [{ steps: runs.get(goal) ?? [], card: null }];

  for (const move of firsts) {
    const [verb, to = ""] = move.split(" ");
    if (to !== goal && !view.routes.some(({ way, starts }) => way === verb && !starts)) continue;
    const onward = overland(view, pawn, to).get(goal) ?? [];
    ways.push({ steps: [{ from, to, move }, ...onward], card: fareOf(view, move) });
  }
  for (const { way, starts, ends, fare } of view.routes) {
    if (fare !== "start" || (ends && !ends.includes(goal))) continue;
    for (const card of starts ?? []) {
      const run = runs.get(card);
      if (run?.length) ways.push({ steps: [...run, stepper(view, pawn)(way, card, goal)], card });
    }
  }

  const length = (way: Way) => way.steps.length;
  ways.sort((a, b) => Number(a.card !== null) - Number(b.card !== null) || length(a) - length(b));
  const [free, ...others] = ways as [Way, ...Way[]];
  const cheapest = (way: Way) => others.find((other) => other.card === way.card) === way;
  const worthIt = (way: Way) =>
    length(way) === 1 ||
    (length(way) < length(free) && length(way) <= view.actions_left && cheapest(way));
  const paid = others.filter((way) => way.card && worthIt(way));
  const isMeant = (way: Way) =>
    way.card === ticket &&
    length(way) === 1 &&
    (ticket === goal || (ticket === from && length(free) > 1));
  return [...paid.filter(isMeant), free, ...paid.filter((way) => !isMeant(way))];
}

/** The kinds of move in a way, each once. */
export const kindsOf = (way: Way) => [...new Set(way.steps.map(({ move }) => verbOf(move)))];
