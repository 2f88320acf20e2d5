import { beforeAll, expect, test } from "vitest";
import { frames } from "../../src/games/dominion/board/frames";
import { handVerbOf, offersCards, pileVerbOf } from "../../src/games/dominion/board/moves";
import type { Question, View } from "../../src/games/dominion/view";
import { type Move, sampleMoves } from "./engine";

let moves: Move[];
beforeAll(() => {
  moves = sampleMoves("dominion").moves;
});

/** Each move that answers a question, as its maker saw it. */
const answers = () =>
  moves.flatMap(({ seat, move, viewers }) => {
    const { before, events = [], after } = viewers[seat] ?? {};
    const [view, next] = [before, after] as unknown as [View, View];
    return view.question ? [{ move, view, question: view.question, events, next }] : [];
  });

const placesToTap = (question: Question) =>
  [handVerbOf(question), pileVerbOf(question), offersCards(question)].filter(Boolean);

test("a question is answered in one place: the hand, the supply, an offer or the buttons", () => {
  const counts = answers().map(({ question }) => placesToTap(question).length);
  expect(new Set(counts)).toEqual(new Set([0, 1]));
});

test("an answer closes its question, unless Sentry has another card", () => {
  const kept = answers().flatMap(({ view, question, events: [first], next }) => {
    if (!first) return [];
    const isKept = frames(view, first).at(-1)?.question !== null;
    if (isKept) expect([question.card, next.question?.card]).toEqual(["sentry", "sentry"]);
    return [isKept];
  });
  expect(new Set(kept)).toEqual(new Set([true, false]));
});
