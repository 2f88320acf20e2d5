/** Changes to a design that take more than setting one value. Each works on an Immer draft. */
import { isSame } from "../../../../shell/setup/rules";
import { under } from "../../design/words";
import type { Design, Effect } from "../../view";
import { defaultsOf, type Kind, type Menu } from "../menu";

export type Path = (string | number)[];

const tableAt = (design: Design, path: Path) =>
  path.reduce<object>((table, key) => Reflect.get(table, key), design);

export const valueAt = (design: Design, path: Path): unknown =>
  under(tableAt(design, path.slice(0, -1)) as Record<string, unknown>, String(path.at(-1)));

export function setAt(design: Design, path: Path, value: unknown): void {
  Reflect.set(tableAt(design, path.slice(0, -1)), String(path.at(-1)), value);
}

export function remove(design: Design, kind: Kind, id: string): void {
  delete design[kind][id];
  forgetMissingSets(design);
}

/** Makes one place in the design as it is in `base`, which may not have it at all. */
export function putBack(design: Design, base: Design, path: string[]): void {
  const value = valueAt(base, path);
  if (value === undefined)
    Reflect.deleteProperty(tableAt(design, path.slice(0, -1)), `${path.at(-1)}`);
  else setAt(design, path, structuredClone(value));
  forgetMissingSets(design);
}

function forgetMissingSets(design: Design): void {
  for (const { effects } of [...Object.values(design.sets), ...Object.values(design.rules)]) {
    for (const effect of effects) {
      if (effect.sets) effect.sets = effect.sets.filter((id) => under(design.sets, id));
    }
  }
}

/** The first of `set_1`, `set_2`, … that is free, and its number. */
export function freeId(design: Design, kind: Kind): [id: string, number: number] {
  for (let number = 1; ; number++) {
    const id = `${kind.slice(0, -1)}_${number}`;
    if (!design.sets[id] && !design.rules[id]) return [id, number];
  }
}

/** What carries over from the effect that it replaces is whom it falls on. */
export function newEffect(menu: Menu, does: string, { who }: Partial<Effect> = {}): Effect {
  const fields = menu.effects[does];
  return { do: does, ...defaultsOf(fields), ...(who && fields?.who && { who }) };
}

export const newPart = (menu: Menu, card: string) =>
  ({ ...defaultsOf(menu.part), of: [card] }) as Design["sets"][string]["recipe"][number];

/** Something that can be played at once, to be changed from there. */
export const newSet = (menu: Menu, name: string) => ({
  ...defaultsOf(menu.set),
  name,
  recipe: [newPart(menu, "bird"), newPart(menu, "moon")],
  effects: [newEffect(menu, "draw", { who: "next" })],
});

export const newRule = (menu: Menu, name: string) => ({
  ...defaultsOf(menu.rule),
  name,
  when: "chant",
  effects: [newEffect(menu, "draw", { who: "next" })],
});

/** Turns off a rule of ours. It is dropped unless the designer has put work into it. */
export function retire(design: Design, id: string, asGiven: unknown): void {
  const rule = design.rules[id];
  if (rule && isSame(rule, asGiven)) delete design.rules[id];
  else if (rule) rule.on = false;
}
