import type { Translate } from "../../../i18n/texts";
import type { Design, RuleDesign, SetDesign } from "../view";
import { capital, effectsOf, nameOf, recipeOf, ruleOf, seasonOf, under } from "./words";

const NUMBERS = ["deck", "worth", "hand", "phrase", "dance", "perch", "scoring"] as const;

export interface Difference {
  /** Where it is in a design, such as ["deck", "bird"] or ["sets", id]. */
  path: string[];
  text: string;
}

/** Whatever the order of their keys. */
const isAlike = (one: unknown, other: unknown): boolean =>
  one instanceof Object && other instanceof Object
    ? Object.keys({ ...one, ...other }).every((key) =>
        isAlike(Reflect.get(one, key), Reflect.get(other, key)),
      )
    : one === other;

/** How `design` departs from `base`, a sentence each. */
export function differences(base: Design, design: Design, t: Translate): Difference[] {
  const found: Difference[] = [];
  const note = (path: string[], key: string, args = {}) =>
    found.push({ path, text: capital(t(key, args)) });
  const number = (path: string[], from?: number, to?: number) => {
    const [section, card] = path;
    const key = `field.${t.has(`field.${section}.${card}`) ? `${section}.${card}` : section}`;
    if (from !== to) note(path, "differs.number", { field: t(key, { card }), from, to });
  };

  for (const section of NUMBERS) {
    for (const [key, to] of Object.entries(design[section])) {
      number([section, key], base[section][key], to);
    }
  }
  const { last_card, most_turns } = design.ending;
  if (last_card !== base.ending.last_card) note(["ending", "last_card"], `ending.${last_card}`);
  number(["ending", "most_turns"], base.ending.most_turns, most_turns);
  for (const season of Object.keys(design.seasons)) {
    if (isAlike(base.seasons[season], design.seasons[season])) continue;
    note(["seasons", season], "rules.season", { season, rule: seasonOf(season, design, t) });
  }

  const inFull = (source: SetDesign | RuleDesign) =>
    "when" in source
      ? ruleOf(source, design, t)
      : t("words.set", {
          recipe: capital(recipeOf(source, t)),
          effects: effectsOf(source.effects, design, t),
        });
  for (const kind of ["sets", "rules"] as const) {
    for (const id of Object.keys({ ...base[kind], ...design[kind] })) {
      const [before, after] = [base, design].map((each) =>
        under<SetDesign | RuleDesign>(each[kind], id),
      );
      const name = nameOf(id, after ? design : base, t);
      if (isAlike(before, after)) continue;
      if (!after?.on) note([kind, id], "differs.off", { name });
      else
        note([kind, id], `differs.${before?.on ? "changed" : kind}`, { name, text: inFull(after) });
    }
  }
  return found;
}
