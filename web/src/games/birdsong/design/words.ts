/** A design in sentences, for the board, the rules page and the workshop. It may be half written. */
import type { Translate } from "../../../i18n/texts";
import { CARDS, type CardName } from "../board/cards";
import type { Design, Effect, Part, RuleDesign, SetDesign } from "../view";

/** As high as a count goes, and as many cards as a deck has. A condition at these always holds. */
const ANY_COUNT = 250;
const ANY_HAND = 200;
/** The owner's cap, which no deal reaches. */
const ANY_TURNS = 400;
const GROUPS: Record<string, string> = {
  "ten,hundred,thousand,myriad": "numbers",
  "flower,wind,moon": "functions",
  [CARDS.join()]: "cards",
};

/** An id may be any word, even one that every object has, such as "constructor". */
export const under = <T>(table: Record<string, T>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** The set or rule of that id. */
export const sourceOf = (id: string, design: Design | null) =>
  design ? (under(design.sets, id) ?? under(design.rules, id)) : undefined;

/** Of a set or a rule: the designer's name, or else ours, or else its id. */
export function nameOf(id: string, design: Design | null, t: Translate): string {
  return sourceOf(id, design)?.name || (t.has(`set.${id}`) ? t(`set.${id}`) : id);
}

function joined(items: string[], type: "conjunction" | "disjunction", t: Translate): string {
  return new Intl.ListFormat(t.language === "en" ? "en-GB" : t.language, { type }).format(items);
}

export const sentences = (all: string[], t: Translate) => all.join(t.language === "en" ? " " : "");
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const signed = (amount: number) => (amount > 0 ? `+${amount}` : minus(amount));
export const minus = (amount: number) => String(amount).replace("-", "−");

function kindsOf(cards: CardName[], count: number, t: Translate): string {
  const group = GROUPS[CARDS.filter((card) => cards.includes(card)).join()];
  if (group) return t(`kinds.${group}`, { count });
  const each = cards.map((card) => t("kinds.one", { card, count }));
  return joined(each, "disjunction", t);
}

export function recipeOf({ recipe }: SetDesign, t: Translate): string {
  const parts = recipe.map(({ of, count, or_more, alike }) =>
    t(`recipe.${of.length > 1 && (count > 1 || or_more) ? alike : "any"}`, {
      amount: t(or_more ? "recipe.at_least" : "recipe.exactly", { count }),
      kinds: kindsOf(of, count, t),
    }),
  );
  return joined(parts, "conjunction", t);
}

/** Cards that make the set, to draw. */
export const exampleOf = ({ recipe }: SetDesign): CardName[] => recipe.flatMap(exampleOfPart);

function exampleOfPart({ of, count, or_more, alike }: Part): CardName[] {
  const kinds = alike === "same" || (or_more && alike === "any") ? of.slice(0, 1) : of;
  return Array.from({ length: count }, (_, nth) => kinds[nth % kinds.length] ?? []).flat();
}

/** What a bind forbids. */
export function barredBy({ cards = [], sets = [] }: Effect, design: Design, t: Translate): string {
  const names = sets.map((id) => t("words.named", { name: nameOf(id, design, t) }));
  const barred = [...cards.map((card) => t("kinds.one", { card, count: 2 })), ...names];
  return barred.length ? joined(barred, "disjunction", t) : t("words.nothing_barred");
}

function effectOf(effect: Effect, design: Design, t: Translate): string {
  const { who, amount = 1 } = effect;
  if (effect.do === "move_count") {
    return t(amount < 0 ? "does.lower_count" : "does.raise_count", { amount: Math.abs(amount) });
  }
  const form = who === "self" ? ".self" : "";
  const barred = barredBy(effect, design, t);
  return t(`does.${effect.do}${form}`, { who, amount, change: signed(amount), barred });
}

export function effectsOf(effects: Effect[], design: Design, t: Translate): string {
  const all = effects.map((effect) => effectOf(effect, design, t));
  return all.length ? sentences(all, t) : t("does.nothing");
}

export function ruleOf(rule: RuleDesign, design: Design, t: Translate): string {
  const { least_count, most_count, least_cards, most_held } = rule;
  const seasons = rule.seasons.map((season) => t(`season.${season}`));
  const bounds = { least: least_count > 1, most: most_count < ANY_COUNT };
  const count = bounds.least ? (bounds.most ? "between" : "least") : bounds.most && "most";
  const conditions = [
    seasons.length > 0 && t("if.seasons", { seasons: joined(seasons, "disjunction", t) }),
    count && t(`if.count_${count}`, { least: least_count, most: most_count }),
    least_cards > 0 && t("if.played", { count: least_cards }),
    most_held < ANY_HAND && t("if.held", { count: most_held }),
    rule.per_card && t("if.per_card"),
  ];
  return t("words.rule", {
    when: t(`when.${rule.when}`) + conditions.filter(Boolean).join(""),
    effects: effectsOf(rule.effects, design, t),
  });
}

/** What the season changes, as a clause. */
export function seasonOf(season: string, design: Design, t: Translate): string {
  const usual: Record<string, number | undefined> = {
    ...design.phrase,
    ...design.dance,
    bird_worth: design.worth.bird,
    perch_draws: design.perch.draws,
  };
  const changes = Object.entries(design.seasons[season] ?? {})
    .filter(([, added]) => added)
    .map(([key, added]) => t(`weather.${key}`, { count: added + (usual[key] ?? 0) }));
  return changes.length ? t.list(changes) : t("weather.none");
}

/** Whether a score is more than a count of the cards left. */
export const hasPoints = (design: Design | null) =>
  Object.entries(design?.scoring ?? {}).some(
    ([key, points]) => points !== (CARDS.some((card) => card === key) ? 1 : 0),
  );

export function endingOf(design: Design, t: Translate): string[] {
  const { last_card, most_turns } = design.ending;
  const { discard, going_out } = design.scoring;
  const costs = CARDS.filter((card) => design.deck[card]).map((card) =>
    t("ending.cost", { card, points: design.scoring[card] }),
  );
  const scoring = hasPoints(design)
    ? [
        t("ending.points", { costs }),
        discard && t("ending.discard", { points: discard }),
        going_out && t("ending.going_out", { points: going_out }),
      ]
    : [t("ending.fewest")];
  return [
    t(`ending.${last_card}`),
    most_turns < ANY_TURNS && t("ending.most_turns", { count: most_turns }),
    ...scoring,
  ].flatMap((line) => line || []);
}
