/** The words on the rules cards: all that a table needs to play this version with no screen. */
import type { Translate } from "../../../../i18n/texts";
import { type CardName, SEASONS } from "../../board/cards";
import {
  capital,
  effectsOf,
  endingOf,
  exampleOf,
  nameOf,
  recipeOf,
  ruleOf,
  seasonOf,
} from "../../design/words";
import type { Design, View } from "../../view";

export interface Passage {
  heading?: string;
  cards?: CardName[];
  text: string;
}

export interface RulesCard {
  title: string;
  passages: Passage[];
}

/** In Latin letters, of which a Chinese character is as wide as two. */
const ROOM = { card: 780, passage: 70, picture: 120 };

const roomFor = ({ heading = "", cards, text }: Passage) =>
  (heading + text).replace(/\p{sc=Han}/gu, "..").length + ROOM.passage + (cards ? ROOM.picture : 0);

/** As many to a card as can be read with ease. */
function dealt(passages: Passage[]): Passage[][] {
  const cards: Passage[][] = [];
  let left = 0;
  for (const passage of passages) {
    if (roomFor(passage) > left) {
      cards.push([]);
      left = ROOM.card;
    }
    cards.at(-1)?.push(passage);
    left -= roomFor(passage);
  }
  return cards;
}

/** `view` is the engine's, and says what is in play under the draft's options. */
export function rulesCards(design: Design, view: View, t: Translate): RulesCard[] {
  const { options } = view;
  const line = (key: string, args = {}): Passage => {
    const text = `workshop.card.${key}`;
    return { heading: t.has(`${text}.name`) ? t(`${text}.name`) : undefined, text: t(text, args) };
  };
  const card = (key: string, ...passages: (Passage | false)[]): RulesCard => ({
    title: t(`workshop.card.${key}.title`),
    passages: passages.filter((each) => each !== false),
  });
  const spread = (key: string, passages: Passage[]) =>
    dealt(passages).map((each) => card(key, ...each));
  const dances = options.mode !== "simple";
  const alternates = view.limit !== null && !options.medley;
  const flock =
    options.phrase === "flock" && design.phrase.largest_flock === 1 ? "single" : options.phrase;

  const sets = Object.entries(design.sets)
    .filter(([id]) => view.sets.includes(id))
    .map(([id, set]) => ({
      heading: nameOf(id, design, t),
      cards: exampleOf(set),
      text: t("words.set", {
        recipe: capital(recipeOf(set, t)),
        effects: effectsOf(set.effects, design, t),
      }),
    }));
  const rules = Object.entries(design.rules)
    .filter(([id]) => view.rules.includes(id))
    .map(([id, rule]) => ({ heading: nameOf(id, design, t), text: ruleOf(rule, design, t) }));
  const extras = view.extras.map((name) =>
    line(name === "spring_snow" ? `${name}.${options.spring_snow}` : name),
  );
  const seasons = SEASONS.map((season) => ({
    heading: t(`verse.${season}`),
    text: t("rules.season", { season, rule: seasonOf(season, design, t) }),
  }));

  return [
    card(
      "start",
      line("deal", { ...design.hand, ...design.worth }),
      !dances && line("simple"),
      line("phrase", design.phrase),
      line(`phrase.${flock}`, design.phrase),
      line("verse"),
    ),
    card(
      "turn",
      line("sing"),
      line("chant"),
      line("dance"),
      line(`perch.${options.perch}`, design.perch),
      alternates && line("duty"),
      options.restart && line("restart"),
    ),
    card(
      "hand",
      dances && line("functions", design.dance),
      line("discard"),
      view.limit !== null && line("limit", design.hand),
    ),
    ...(view.season ? [card("seasons", line("seasons"), ...seasons)] : []),
    ...spread("sets", sets),
    ...spread("rules", [...extras, ...rules]),
    card(
      "end",
      ...endingOf(design, t).map((text) => ({ text })),
      line("dry"),
      view.deals > 1 && line("match", { deals: view.deals }),
    ),
  ];
}
