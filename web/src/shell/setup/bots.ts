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
  facts.levels.filter((bot) => botsOf(facts).includes(bot));
