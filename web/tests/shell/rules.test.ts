import { expect, test } from "vitest";
import type { GameFacts } from "../../src/api/types";
import {
  changed,
  leftForBots,
  type Rules,
  type Values,
  valuesOf,
} from "../../src/shell/setup/rules";

const HOUSE = { limit: 66, deck: "full", draft: false, cards: "random" };
const GAME = {
  presets: { house: HOUSE, short: { ...HOUSE, limit: 20 } },
  options: [
    { name: "limit", default: 66, needs: {} },
    { name: "deck", default: "full", needs: {} },
    { name: "draft", default: false, needs: { deck: ["tactics"] } },
    { name: "cards", default: "random", needs: {}, item_needs: { spy: { deck: ["tactics"] } } },
  ],
} as unknown as GameFacts;
const UNCHANGED: Rules = { preset: "house", changes: {} };

const after = (...steps: Values[]) =>
  steps.reduce<Rules>((rules, made) => changed(GAME, rules, made), UNCHANGED);

test.each<[string, Values[], Values]>([
  ["a change brings what it needs", [{ draft: true }], { draft: true, deck: "tactics" }],
  ["the later of two that clash wins", [{ draft: true }, { deck: "full" }], {}],
  ["what was brought stays", [{ draft: true }, { draft: false }], { deck: "tactics" }],
  ["an item brings what it needs", [{ cards: ["spy"] }], { cards: ["spy"], deck: "tactics" }],
  [
    "an item that is ruled out goes",
    [{ cards: ["spy", "moat"] }, { deck: "full" }],
    { cards: ["moat"] },
  ],
  ["a field that is left empty keeps the preset's value", [{ limit: null }], {}],
  ["an option that the game has lost is ignored", [{ gone: 1 }], {}],
])("%s", (_, steps, differing) => {
  expect(valuesOf(GAME, after(...steps))).toEqual({ ...HOUSE, ...differing });
});

test("a change outlasts a change of preset, unless it was set back", () => {
  const limit = (rules: Rules) => valuesOf(GAME, { ...rules, preset: "short" }).limit;
  expect(limit(after({ limit: 30 }))).toBe(30);
  expect(limit(after({ limit: 30 }, { limit: 66 }))).toBe(20);
});

test("the host can keep an option that bots would change", () => {
  const withBots = { deck: "tactics" };
  expect(leftForBots(UNCHANGED, withBots)).toEqual(withBots);
  expect(leftForBots(changed(GAME, UNCHANGED, { deck: "full" }, withBots), withBots)).toEqual({});
});
