/** Writes a design as the manual does: only what differs from the owner's. The engine reads it. */
import { isSame } from "../../../shell/setup/rules";
import { under } from "../design/words";
import type { Design, Effect } from "../view";
import { type Catalogue, defaultsOf, type Section } from "./menu";

export function writeDesign(design: Design, { design: owners, menu }: Catalogue): string {
  const effects = (all: Effect[]) =>
    all.map((effect) => differing(effect, defaultsOf(menu.effects[effect.do])));
  const blankSet = { ...defaultsOf(menu.set), effects: [] };
  const blankRule = { ...defaultsOf(menu.rule), effects: [] };
  const briefSet = (set: Design["sets"][string]) => ({
    ...set,
    recipe: set.recipe.map((part) => differing(part, defaultsOf(menu.part))),
    effects: effects(set.effects),
  });

  const tables = [table("", { name: design.name }, { name: "" })];
  for (const section of Object.keys(menu.sections) as Section[]) {
    tables.push(table(section, design[section], owners[section]));
  }
  for (const [name, season] of Object.entries(design.seasons)) {
    tables.push(table(`seasons.${name}`, season, owners.seasons[name]));
  }
  for (const [id, set] of Object.entries(design.sets)) {
    const before = under(owners.sets, id);
    tables.push(table(`sets.${id}`, briefSet(set), before ? briefSet(before) : blankSet));
  }
  for (const [id, rule] of Object.entries(design.rules)) {
    tables.push(table(`rules.${id}`, { ...rule, effects: effects(rule.effects) }, blankRule));
  }
  return tables.filter(Boolean).join("\n");
}

const differing = (values: object, base: object = {}) =>
  Object.fromEntries(
    Object.entries(values).filter(([key, value]) => !isSame(value, Reflect.get(base, key))),
  );

function table(name: string, values: object, base?: object): string {
  const lines = pairs(differing(values, base));
  return lines.length ? `${name && `[${name}]\n`}${lines.join("\n")}\n` : "";
}

const pairs = (values: object) =>
  Object.entries(values).map(([key, value]) => `${key} = ${written(value)}`);

function written(value: unknown): string {
  if (Array.isArray(value)) {
    const items = value.map(written);
    const isLong = items.length > 1 && typeof value[0] === "object";
    return isLong ? `[\n${items.map((item) => `  ${item},\n`).join("")}]` : `[${items.join(", ")}]`;
  }
  // JSON's texts, numbers and flags are TOML's too.
  return value instanceof Object ? `{ ${pairs(value).join(", ")} }` : JSON.stringify(value);
}
