import type { Describe } from "../../../kit/table";
import type { Shown } from "./shown";
import { fareOf, JOURNEYS, pawnOf } from "./ways";
import { cityNamed } from "./world";

const ANSWERS: Record<string, string> = { accept: "accept", decline: "decline", wait: "hold" };

const at = (...cities: string[]) => cities.filter(Boolean).map((city) => `at ${city}`);

/** A mark is a card of the hand, a button, a seat, or "at" and a city. */
export const describe: Describe<Shown> = (proposal, view, t) => {
  const move = proposal.replace(/^propose /, "");
  const [verb = "", ...words] = move.split(" ");
  const [first = "", second = ""] = words;
  const here = view.pawns[view.seat ?? 0] ?? "";
  const named = (key: string, args: Record<string, unknown>, ...marks: string[]) => ({
    name: t(key, args),
    marks,
  });

  if (JOURNEYS.includes(verb) || verb === "airlift") {
    const seat = pawnOf(view, move);
    const key = seat === view.seat ? "advice.go" : "advice.send";
    const fare = verb === "airlift" ? verb : (fareOf(view, move) ?? "");
    const whose = seat === view.seat ? "" : `seat-${seat}`;
    return named(key, { seat, way: verb, city: first }, `at ${first}`, fare, whose);
  }
  switch (verb) {
    case "treat":
      return named("move.treat", { colour: first }, verb, `at ${here}`);
    case "build":
      return named(
        first ? "move.move_lab" : "move.build",
        { city: first },
        verb,
        ...at(here, first),
      );
    case "cure":
      return named("advice.cure", { colour: cityNamed(first).colour }, verb, ...words);
    case "give":
    case "take":
    case "ask": {
      const args = { seat: view.roles.indexOf(first), card: second };
      return named(
        verb === "ask" ? "move.ask" : `advice.${verb}`,
        args,
        "share",
        second,
        `seat-${args.seat}`,
      );
    }
    case "immunity":
    case "free_lab":
      return named("advice.event_at", { card: verb, city: first }, verb, ...at(first, second));
    case "silent_night":
    case "forecast":
      return named("advice.event", { card: verb }, verb);
    case "discard":
      return named("advice.discard", { card: first }, first);
    case "arrange":
      return named("advice.arrange", { cards: words }, ...at(first), "do choose");
    case "retrieve":
    case "pass":
      return named(`advice.${verb}`, { cards: words }, verb);
    case "continue": {
      const ending = view.actions_left ? "end" : "draw";
      const answer = view.phase === "actions" ? ending : "continue";
      return named(`do.${answer}`, {}, `do ${answer}`);
    }
    default:
      return named(`do.${ANSWERS[verb]}`, {}, `do ${ANSWERS[verb]}`);
  }
};
