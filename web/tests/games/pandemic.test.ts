import { describe, expect, test } from "vitest";
import type { Shown } from "../../src/games/pandemic/board/shown";
import { fareOf, waysTo } from "../../src/games/pandemic/board/ways";
import type { Route } from "../../src/games/pandemic/view";

const LABS = ["atlanta", "cairo"];
const SHUTTLE: Route = { way: "shuttle", starts: LABS, ends: LABS, fare: "none" };
const FLY: Route = { way: "fly", starts: null, ends: ["tokyo"], fare: "end" };
const CHARTER: Route = { way: "charter", starts: ["miami"], ends: null, fare: "start" };
const JET: Route = { way: "jet", starts: LABS, ends: null, fare: "named" };

const viewWith = (...routes: Route[]) =>
  ({
    seat: 0,
    roles: ["dispatcher", "medic"],
    pawns: ["washington", "lima"],
    labs: LABS,
    actions_left: 4,
    routes,
  }) as Shown;

const offered = (view: Shown, goal: string, ...legal: string[]) =>
  waysTo(view, ["walk atlanta", "walk miami", ...legal], 0, goal).map(({ steps, card }) => [
    steps.map(({ move }) => move).join(", "),
    card,
  ]);

describe("the ways to a city", () => {
  test("go from lab to lab only where the view has that route", () => {
    expect(offered(viewWith(SHUTTLE), "riyadh")).toEqual([
      ["walk atlanta, shuttle cairo, walk riyadh", null],
    ]);
    expect(offered(viewWith(), "riyadh").join()).not.toContain("shuttle");
  });

  test("may walk on after a flight, or walk to one", () => {
    expect(offered(viewWith(FLY, CHARTER), "osaka", "fly tokyo").slice(1)).toEqual([
      ["fly tokyo, walk osaka", "tokyo"],
      ["walk miami, charter osaka", "miami"],
    ]);
  });
});

test.each([
  ["walk miami", null],
  ["shuttle cairo", null],
  ["fly tokyo", "tokyo"],
  ["charter osaka", "washington"],
  ["charter osaka medic", "lima"],
  ["jet osaka paris", "paris"],
])("the fare of %s is %s", (move, card) => {
  expect(fareOf(viewWith(SHUTTLE, FLY, CHARTER, JET), move)).toBe(card);
});
