/** The prompt's words and buttons for a card's question. A card needs no texts of its own. */
import type { Translate } from "../../../i18n/texts";
import { without } from "../../../kit/lists";
import type { Question } from "../view";
import { labelOf } from "./describe";
import { cardOf } from "./moves";
import { inOrder } from "./offers/Order";
import { type Asking, type Button, goingBack } from "./prompts";
import { offered, offerVerbOf, type Way, wayOf } from "./questions";
import { type Shown, seatOf } from "./shown";
import type { Choice } from "./useChoice";
import { mayAlwaysDecline } from "./useDeclining";

interface Situation {
  view: Shown;
  question: Question;
  choice: Choice;
  /** The table's name for this decision. */
  turn: string | null;
  t: Translate;
}

export function toAnswer(now: Situation): Asking {
  const { question, choice, t } = now;
  const { card, verb } = question;
  const { pile } = choice;
  const chosen = pile !== null && choice.canTake(pile);
  const words = chosen ? t(`confirm.${verb}`, { card: pile }) : wordingOf(now);
  const buttons = BUTTONS[isStuck(choice) ? "buttons" : wayOf(question)](now);
  return { text: t("ask.card", { card, question: words }), buttons };
}

/** No card fits, and the one move left says so. */
const isStuck = ({ legal, picking }: Choice) =>
  legal.length === 1 &&
  !cardOf(legal[0] ?? "") &&
  !legal[0]?.startsWith("choose") &&
  !picking.picks.length;

/** The card's own words for it if it has any, and otherwise those for all such questions. */
function wordingOf({ view, question, choice, t }: Situation): string {
  const { card, kind, verb, limit, target, zone } = question;
  const topic = kind === "pick" ? verb : kind;
  const variant = variantOf(question);
  const keys = [
    ...(isStuck(choice) ? [`${card}.none`, `${kind}.none`] : []),
    `${card}.${topic}.${variant}`,
    `${card}.${topic}`,
    `${topic}.${variant}`,
    `${topic}`,
  ];
  const seen = zone === "deck" ? view.deck_top?.[0] : seatOf(view, target).aside[0];
  const subject = question.subject ?? seen;
  const key = keys.map((each) => `ask.${each}`).find(t.has) ?? "ask.other";
  return t(key, { limit, target, subject });
}

function variantOf(question: Question): string | null {
  const { kind, zone, stop, is_exact, limit, runs } = question;
  if (wayOf(question) === "order") return "in_order";
  if (kind === "branch" || kind === "sort") return limit > 1 ? "several" : null;
  if (is_exact) return "exact";
  if (runs > 1) return `${runs}_runs`;
  if (zone === "trash") return "from_trash";
  if (stop === "never") return null;
  return stop === "at_first" ? "or_not" : "up_to";
}

const BUTTONS: Record<Way, (now: Situation) => Button[]> = {
  buttons: (now) => [...forMoves(now.choice.legal, true, now), ...toAlwaysDecline(now)],
  hand: (now) => (now.question.verb === "play" ? besideCards(now) : toConfirmPicks(now)),
  supply: (now) => [toTakePile(now), ...besideCards(now)],
  cards: (now) => [...toTakeAll(now), ...besideCards(now)],
  order: toConfirmOrder,
  depth: toConfirmDepth,
  fates: () => [],
  branches: () => [],
};

/** A button each. The first is the one that `agrees`, and the last declines. */
function forMoves(moves: string[], agrees: boolean, now: Situation): Button[] {
  const { question, choice, turn, t } = now;
  return moves.map((move, place) => {
    const isYes = agrees && !place;
    return {
      id: `${move} ${turn}`,
      label: labelOf(move, question, t),
      keys: isYes ? "Y" : place === moves.length - 1 ? "N" : `${place + 1}`,
      move,
      // Where there are several things to do, none is put forward.
      look: isYes && moves.length < 3 && "primary",
      disabled: choice.answering,
      press: () => choice.send(move),
    };
  });
}

/** Where cards are tapped, the buttons are for the other answers. */
function besideCards(now: Situation): Button[] {
  const verb = offerVerbOf(now.question);
  const others = now.choice.legal.filter((move) => !move.startsWith(`${verb} `));
  return forMoves(others, false, now);
}

function toAlwaysDecline({ question, choice, turn, t }: Situation): Button[] {
  if (!mayAlwaysDecline(question) || choice.declining.applies) return [];
  const press = choice.alwaysDecline;
  return [
    { id: `always ${turn}`, label: t("do.always"), keys: "A", disabled: choice.answering, press },
  ];
}

function toTakePile({ question, choice, t }: Situation): Button {
  const look = choice.pile !== null && choice.canTake(choice.pile) ? "primary" : "idle";
  return { id: choice.asked, label: t(`do.${question.verb}`), keys: "B", look, press: choice.take };
}

/** For copies of one card, any number of which may be picked. */
function toTakeAll({ view, question, choice, t }: Situation): Button[] {
  const cards = without(offered(view, question), view.picked ?? []);
  if (question.stop !== "any_time" || new Set(cards).size !== 1) return [];
  const moves = cards.map((card) => `${question.verb} ${card}`);
  const label = t(`do.${question.verb}_count`, { count: cards.length });
  return [confirming(label, choice, () => choice.send(...moves))];
}

const confirming = (label: string, choice: Choice, press: () => void): Button => ({
  id: choice.asked,
  label,
  keys: "Y",
  look: "primary",
  disabled: choice.answering,
  press,
});

function toConfirmPicks({ question, choice, t }: Situation): Button[] {
  const { picks, unsent, clear } = choice.picking;
  const { limit, stop, verb } = question;
  const declines = choice.legal.includes("done") && !picks.length;
  const counted = `do.${verb}_count`;
  const label = t(t.has(counted) ? counted : `do.${verb}`, { count: picks.length });
  const isWhole = declines || stop === "any_time" || picks.length === limit;
  const confirm: Button = {
    ...confirming(label, choice, choice.confirmPicks),
    ...(declines && { label: labelOf("done", question, t), keys: "N", look: false }),
    move: "done",
    disabled: choice.answering || !isWhole,
  };
  return [confirm, { ...goingBack(clear, t), disabled: choice.answering || !unsent.length }];
}

function toConfirmOrder({ view, question, choice, t }: Situation): Button[] {
  const cards = without(offered(view, question), view.picked ?? []);
  // The last to go back ends on top.
  const moves = inOrder(cards, choice.ranked).map((place) => `topdeck ${cards[place]}`);
  return [
    confirming(t("do.in_order"), choice, () => choice.send(...[...moves].reverse())),
    {
      ...goingBack(() => choice.setRanked([]), t),
      disabled: choice.answering || !choice.ranked.length,
    },
  ];
}

function toConfirmDepth({ choice, t }: Situation): Button[] {
  const { depth } = choice;
  const move = `depth ${depth}`;
  const label = t(depth ? "do.depth" : "do.depth.top", { depth });
  return [{ ...confirming(label, choice, () => choice.send(move)), move }];
}
