import { ON_DEVICE } from "../../api/host";
import { recall } from "../../api/stored";
import type { GameFacts } from "../../api/types";

const LEARNED = ["policy", "search"];

/** Those on offer. A device fetches the games' networks only after its first visit. */
export function botsOf({ bots }: GameFacts): string[] {
  const isWaiting = ON_DEVICE && bots.includes("policy") && !recall("device.has_networks");
  return isWaiting ? bots.filter((bot) => !LEARNED.includes(bot)) : bots;
}

export const levelsOf = (facts: GameFacts) =>
  ON_DEVICE
    ? botsOf(facts)
        .slice(0, 2)
        .filter((bot) => bot !== "random")
    : facts.bots.slice(0, 3);
