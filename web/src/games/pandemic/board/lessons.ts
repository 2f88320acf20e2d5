import type { Happening } from "../../../api/types";
import { cardsOf, EVENTS, type Shown, withVerb } from "./shown";
import { JOURNEYS } from "./ways";

const AT_EVENTS: Record<string, string> = {
  draw: "deck",
  infect: "infect",
  epidemic: "epidemic",
  reshuffle: "reshuffle",
  outbreak: "outbreak",
  cure: "cured",
  eradicate: "eradicate",
};

export function lessons(view: Shown, event: Happening | null, legal: string[]): string[] {
  if (event) return [AT_EVENTS[event.id] ?? []].flat();
  if (view.seat === null) return [];
  const may = (...verbs: string[]) => withVerb(legal, ...verbs).length > 0;
  const acting = may(...JOURNEYS);
  const due = {
    limit: may("discard"),
    request: may("decline"),
    goal: acting,
    actions: acting,
    [view.roles[view.seat] ?? ""]: acting,
    cure: may("cure"),
    treat: may("treat"),
    share: acting && may("give", "take", "ask"),
    build: may("build"),
    events: cardsOf(view, view.seat).some((card) => EVENTS.includes(card)),
  };
  return Object.entries(due).flatMap(([id, matters]) => (matters ? [id] : []));
}
