import { produce } from "immer";
import { expect, test } from "vitest";
import type { Design } from "../../src/games/birdsong/view";
import {
  newEffect,
  newRule,
  newSet,
  putBack,
  remove,
  setAt,
} from "../../src/games/birdsong/workshop/edit/edits";
import type { Catalogue, Field } from "../../src/games/birdsong/workshop/menu";
import { writeDesign } from "../../src/games/birdsong/workshop/toml";
import { python } from "../games/engine";

const REFERENCE = "import hoitoi, json; print(json.dumps(hoitoi.catalog()['birdsong'].reference))";
const READ = `import json, sys
from hoitoi.games.birdsong.designs.reading import resolved
print(json.dumps([resolved(text) for text in json.load(sys.stdin.buffer)]))`;

const catalogue: Catalogue = JSON.parse(python(["-c", REFERENCE]));
const { menu, design: owners } = catalogue;
const edited = (recipe: (design: Design) => void) => produce(owners, (each) => void recipe(each));

function extremes({ kind, least, most, values = [] }: Field): unknown[] {
  if (kind === "number") return [least, most];
  if (kind === "flag") return [true, false];
  if (kind === "text") return ["夜曲 \"#1\" \\ 'a' = [b] 🐦"];
  return kind === "choice" ? values : [values, values.slice(-1)];
}

/** Each field that a form can show, at each end of its range. */
function everyField(): Design[] {
  const start = edited((design) => {
    design.hand = { size: 8, limit: 8, lowest_limit: 2, highest_limit: 24 };
    setAt(design, ["sets", "constructor"], newSet(menu, ""));
    setAt(
      design,
      ["sets", "constructor", "recipe"],
      [{ ...owners.sets.sparrows?.recipe[0], count: 1 }],
    );
    setAt(design, ["rules", "rule_1"], newRule(menu, ""));
  });
  const varied = (base: Design, path: (string | number)[], fields: Record<string, Field>) =>
    Object.entries(fields).flatMap(([key, field]) =>
      extremes(field).map((value) => produce(base, (each) => setAt(each, [...path, key], value))),
    );
  const { lowest_limit, highest_limit, ...hand } = menu.sections.hand;
  const effects = ["sets", "heaven_and_earth", "effects"];
  return [
    ...Object.entries({ ...menu.sections, hand }).flatMap(([name, fields]) =>
      varied(start, [name], fields),
    ),
    ...varied(start, [], { name: { kind: "text" } }),
    ...varied(start, ["seasons", "spring"], menu.season),
    ...varied(start, ["sets", "sparrows"], menu.set),
    ...varied(start, ["sets", "constructor", "recipe", 0], menu.part),
    ...varied(start, ["rules", "rule_1"], menu.rule),
    produce(start, (each) => setAt(each, effects, [])),
    ...Object.entries(menu.effects).flatMap(([does, fields]) => {
      const base = produce(start, (each) => setAt(each, effects, [newEffect(menu, does)]));
      return [base, ...varied(base, [...effects, 0], fields)];
    }),
  ];
}

test("the engine reads every design that the page writes as that very design", () => {
  const designs = everyField();
  const texts = designs.map((design) => writeDesign(design, catalogue));
  expect(designs.length).toBeGreaterThan(150);
  expect(JSON.parse(python(["-c", READ], JSON.stringify(texts)))).toEqual(designs);
});

test("only what differs from the owner's is written", () => {
  const design = edited((each) => {
    each.deck.bird = 48;
    setAt(each, ["sets", "sparrows", "on"], false);
    setAt(each, ["sets", "set_1"], newSet(menu, "夜曲"));
  });
  expect(writeDesign(owners, catalogue)).toBe("");
  expect(writeDesign(design, catalogue)).toBe(`[deck]
bird = 48

[sets.sparrows]
on = false

[sets.set_1]
name = "夜曲"
recipe = [
  { of = ["bird"] },
  { of = ["moon"] },
]
effects = [{ do = "draw", who = "next" }]
`);
});

test("a set that is deleted or put back is no longer named by a bind", () => {
  const bound = edited((each) => {
    setAt(each, ["sets", "set_1"], newSet(menu, ""));
    each.sets.heaven_and_earth?.effects[1]?.sets?.push("set_1");
  });
  expect(produce(bound, (each) => remove(each, "sets", "set_1"))).toEqual(owners);
  expect(produce(bound, (each) => putBack(each, owners, ["sets", "set_1"]))).toEqual(owners);
});
