import { beforeAll, expect, test } from "vitest";
import dominion from "../../src/games/dominion";
import { toAnswer } from "../../src/games/dominion/board/answers";
import { frames } from "../../src/games/dominion/board/frames";
import { cardOf } from "../../src/games/dominion/board/moves";
import { inOrder } from "../../src/games/dominion/board/offers/Order";
import { offered, questionFor, wayOf } from "../../src/games/dominion/board/questions";
import { GAPS, UNDRAWN } from "../../src/games/dominion/board/shown";
import type { Choice } from "../../src/games/dominion/board/useChoice";
import texts from "../../src/games/dominion/texts.json";
import type { View } from "../../src/games/dominion/view";
import { inLanguage } from "../../src/i18n/format";
import { translator } from "../../src/i18n/texts";
import { type Board, wrongKeysOf } from "./comparison";
import { python, type Sample, sampleMoves } from "./engine";

const EVERY_CARD = `import hoitoi; print(*hoitoi.catalog()["dominion"].options["kingdom"].items)`;

const BASIC = "treasures|copper|silver|gold|platinum|curse|estate";
/** They bring many kingdom cards into play. Questions are answered at random. */
const HABITS = [`play (?!${BASIC})`, "play treasures", `buy (?!${BASIC})`, "buy silver", "end"];

let sample: Sample;
beforeAll(() => {
  // Each kingdom has cards of all the sets, and every card is in one.
  const cards = python(["-c", EVERY_CARD]).trim().split(" ");
  const count = Math.ceil(cards.length / 10);
  const setups = Array.from({ length: 2 * count }, (_, number) => ({
    players: 2 + Math.floor(number / count),
    habits: HABITS,
    options: {
      edition: "both",
      kingdom: cards.filter((_, place) => place % count === number % count),
    },
  }));
  sample = sampleMoves("dominion", setups);
  dominion.learn(sample.reference as never);
  return () => {
    sample.moves = [];
  };
}, 600_000);

/** Each move that answers a question, as its maker saw it. */
const answers = () =>
  sample.moves.flatMap(({ seat, move, viewers }) => {
    const { before, events = [], after } = viewers[seat] ?? {};
    const [view, next] = [before, after] as unknown as [View, View];
    if (view.question) expect(questionFor(view)).toBe(view.question);
    return view.question ? [{ move, view, question: view.question, events, next }] : [];
  });

test("with cards of every set, every event leaves the board at the next view", () => {
  const told = sample.moves.flatMap(({ viewers }) => viewers.flatMap(({ events }) => events));
  const ids = new Set(told.map(({ id }) => `event.${id}`));
  const untold = Object.keys(sample.texts).filter((key) => /^event\./.test(key) && !ids.has(key));
  expect(untold).toEqual(["event.undo", "event.kingdom"]);
  expect(wrongKeysOf({ frames, GAPS, UNDRAWN } as unknown as Board, sample.moves)).toEqual([]);
});

test("the card that answers a question lies where the board has it tapped", () => {
  const ways = answers().map(({ move, view, question }) => {
    const [way, card] = [wayOf(question), cardOf(move)];
    const lying = { hand: view.hand, supply: Object.keys(view.supply) }[way as string];
    const isButton =
      !card || way === "buttons" || (question.kind === "order" && /^play/.test(move));
    if (!isButton) expect(lying ?? offered(view, question), move).toContain(card);
    return way;
  });
  expect(new Set(ways).size).toBe(8);
});

test("every question, and every answer to one, is put into Chinese", () => {
  const language = "zh-Hant";
  const templates = inLanguage({ ...sample.texts, ...texts }, language);
  const t = translator({ language, templates, names: [..."甲乙丙"] });
  const words = answers().flatMap(({ move, view, question }) => {
    const picking = { picks: [], unsent: [] };
    const blank = { pile: null, picking, declining: {}, ranked: [], depth: 0 };
    const choice = { ...blank, legal: [move, "done"] };
    const { text, buttons } = toAnswer({
      ...{ view, question, turn: null, t },
      choice: choice as unknown as Choice,
    });
    return [text, dominion.describe(move, view, t, move).name, ...buttons.map((it) => it.label)];
  });
  const isUnworded = (text: string) => /[a-z]{2}/.test(text) || text.endsWith(t("ask.other"));
  expect([...new Set(words)].filter(isUnworded)).toEqual([]);
});

test("an answer closes its question, unless another card is to be sorted", () => {
  const kept = answers().flatMap(({ view, question, events: [first], next }) => {
    if (!first) return [];
    const isKept = frames(view, first).at(-1)?.question !== null;
    const isSorting = next.question?.kind === "sort" || !view.looking?.[1];
    if (isKept) expect([question.kind, isSorting]).toEqual(["sort", true]);
    return [isKept];
  });
  expect(new Set(kept)).toEqual(new Set([true, false]));
});

test("cards that are not tapped follow those that are, as they lie", () => {
  expect(inOrder(["copper", "gold", "copper", "smithy"], [3, 1])).toEqual([3, 1, 0, 2]);
});
