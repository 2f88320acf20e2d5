/** The host's choice of rules, as changes to a preset. Each option declares what it goes with. */
import type { GameFacts, OptionFacts } from "../../api/types";
import { plain } from "../../i18n/format";

export type Values = Record<string, unknown>;

export interface Rules {
  preset: string;
  /** In the order in which they were made. They outlast a change of preset. */
  changes: Values;
}

export const isSame = (a: unknown, b: unknown) => plain(a) === plain(b);

/** Every option's value. Of two changes that clash, the later wins. */
export function valuesOf(game: GameFacts, { preset, changes }: Rules): Values {
  let values = { ...game.presets[preset] };
  for (const [name, value] of Object.entries(changes)) {
    const option = game.options.find((each) => each.name === name);
    const leftEmpty = value === null && !option?.optional;
    if (option && !leftEmpty) values = afterChange(game, values, option, value);
  }
  return values;
}

/** A change brings what it needs, and turns off what it rules out. */
function afterChange(game: GameFacts, before: Values, option: OptionFacts, value: unknown): Values {
  const values = { ...before, [option.name]: value };
  const unmet = (each: OptionFacts) =>
    needsOf(each, values[each.name]).filter(([other, allowed]) => !allowed.includes(values[other]));
  for (const [other, allowed] of unmet(option)) values[other] = allowed[0];
  for (const other of game.options) {
    const picks = values[other.name];
    if (Array.isArray(picks)) values[other.name] = picks.filter((it) => fits(other, it, values));
    if (unmet(other).length) values[other.name] = other.default;
  }
  return values;
}

/** For other options, the values that they may have beside this one. */
function needsOf(option: OptionFacts, value: unknown): [string, unknown[]][] {
  if (isSame(value, option.default)) return [];
  const needs = { ...option.needs };
  for (const item of [value].flat()) {
    for (const [other, allowed] of Object.entries(option.item_needs?.[String(item)] ?? {})) {
      needs[other] = (needs[other] ?? allowed).filter((each) => allowed.includes(each));
    }
  }
  return Object.entries(needs);
}

/** Whether an item of a selection goes with the other options as they stand. */
export const fits = (option: OptionFacts, item: string, values: Values) =>
  Object.entries(option.item_needs?.[item] ?? {}).every(([other, allowed]) =>
    allowed.includes(values[other]),
  );

export const without = (values: Values, names: string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

/** An option that is set back is no longer a change, unless the lobby would set it otherwise. */
export function changed(game: GameFacts, rules: Rules, made: Values, withBots: Values = {}): Rules {
  let { changes } = rules;
  const given = (changes: Values) => valuesOf(game, { ...rules, changes });
  for (const [name, value] of Object.entries(made)) {
    const [before, rest] = [given(changes), without(changes, [name])];
    const after = given({ ...rest, [name]: value });
    const needless = value !== null && !(name in withBots) && isSame(after, given(rest));
    // What it has brought stays, as the host has seen it, if the change itself is taken back.
    const brought = game.options
      .filter((each) => each.name === name)
      .flatMap((option) => needsOf(option, value))
      .filter(([other]) => !isSame(before[other], after[other]))
      .map(([other]) => other);
    const kept = Object.fromEntries(brought.map((other) => [other, after[other]]));
    changes = needless ? rest : { ...without(rest, brought), ...kept, [name]: value };
  }
  return { ...rules, changes };
}

/** The options that are to be set for bots: those that the host has left alone. */
export const leftForBots = (rules: Rules, withBots: Values = {}) =>
  without(withBots, Object.keys(rules.changes));
