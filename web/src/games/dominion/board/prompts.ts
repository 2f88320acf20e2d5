/** The words and buttons of the prompt, in each situation. */
import type { Translate } from "../../../i18n/texts";
import type { TapAhead } from "../../../kit/input/useTapAhead";
import type { Question } from "../view";
import { is } from "./cards";
import { isWorthBuying } from "./losses";
import { cardOf, offersCards, playableActions, TREASURES, wordOf } from "./moves";
import { type Shown, seatOf } from "./shown";
import type { Choice } from "./useChoice";

interface Button {
  /** What it means. While this stays, so does the button, and it takes taps as they come. */
  id: string;
  label: string;
  keys: string;
  /** The move that it stands for, if only one. */
  move?: string;
  coins?: number;
  /** An idle button has nothing to do, and says why when it is pressed. */
  look?: "primary" | "idle" | false;
  disabled?: boolean;
  press(): void;
}

export interface Asking {
  text: string;
  buttons: Button[];
}

/** The same three buttons stay in the same places all game, so a thumb can learn them. */
export function inTurn(view: Shown, choice: Choice, t: Translate): Asking {
  const { myTurn, pile } = choice;
  const mayAct = playableActions(choice.legal).length > 0;
  const mayBuy = choice.affordable.some((card) => isWorthBuying(card, view));
  const buying = pile !== null && choice.canTake(pile);
  // Frames do not keep the sum up, so it must not outlast the last Treasure.
  const coins = view.hand?.some((card) => is("treasure", card)) ? (view.treasure_coins ?? 0) : 0;
  const step = buying ? "take" : mayAct ? "action" : mayBuy ? "buy" : "end";
  const look = (usable: boolean, next: boolean) => (myTurn && usable ? next && "primary" : "idle");
  return {
    text: buying ? t("confirm.buy", { card: pile }) : t(`ask.${step}`),
    buttons: [
      {
        id: "treasures",
        label: t("do.treasures"),
        keys: "T",
        move: TREASURES,
        coins,
        look: look(coins > 0, step === "buy"),
        press: choice.playTreasures,
      },
      { id: "buy", label: t("do.buy"), keys: "B", look: look(buying, true), press: choice.take },
      {
        id: "end",
        label: t("do.end"),
        keys: "E",
        move: "end",
        look: look(true, step === "end" && choice.legal.length > 0),
        press: choice.endTurn,
      },
    ],
  };
}

export function beforeLoss(
  { tap, loss, goAhead }: NonNullable<TapAhead["doubt"]>,
  cancel: () => void,
  t: Translate,
): Asking {
  const yes = { id: `yes ${tap.move}`, label: tap.name, keys: "Y", press: goAhead };
  const back: Button = { ...goingBack(cancel, t), look: "primary" };
  // Going back takes the place of the button just pressed.
  return { text: loss, buttons: tap.move === "end" ? [yes, back] : [back, yes] };
}

const goingBack = (press: () => void, t: Translate): Button => ({
  id: "back",
  label: t("do.back"),
  keys: "Escape",
  press,
});

export function toAnswer(
  view: Shown,
  question: Question,
  choice: Choice,
  turn: string | null,
  t: Translate,
): Asking {
  const { legal, handVerb, pile } = choice;
  const { card, limit, target, gaining } = question;
  const subject = question.zone === "deck" ? view.deck_top?.[0] : seatOf(view, target).aside[0];
  const stuck = legal.length === 1 && !cardOf(legal[0] ?? "") && !choice.picking.picks.length;
  const key = [
    gaining && `ask.${card}.gain`,
    gaining && "ask.gain",
    stuck && `ask.${card}.none`,
    `ask.${card}`,
  ].find((each) => each && t.has(each));
  const text = t("ask.card", { card, question: t(key || "", { limit, target, subject }) });

  if (choice.pileVerb) {
    const chosen = pile !== null && choice.canTake(pile);
    const look = chosen ? "primary" : "idle";
    return {
      text: chosen ? t("confirm.gain", { card: pile, asker: card }) : text,
      buttons: [{ id: choice.asked, label: t("do.gain"), keys: "B", look, press: choice.take }],
    };
  }
  if (handVerb && handVerb !== "play" && !stuck) {
    return { text, buttons: toConfirmPicks(limit, choice, t) };
  }
  // Where cards are tapped, the buttons are for the other answers.
  const tapped = handVerb !== null || offersCards(question);
  const buttons = legal
    .filter((move) => !tapped || !cardOf(move))
    .map((move, position): Button => {
      const agrees = !position && (stuck || !tapped);
      return {
        id: `${move} ${turn}`,
        label: t([`do.${card}.${wordOf(move)}`, `do.${wordOf(move)}`].find(t.has) ?? move),
        keys: agrees ? "Y" : "N",
        move,
        look: agrees && "primary",
        disabled: choice.answering,
        press: () => choice.send(move),
      };
    });
  return { text, buttons };
}

function toConfirmPicks(limit: number, choice: Choice, t: Translate): Button[] {
  const { picks, unsent, clear } = choice.picking;
  const mayStop = choice.legal.includes("done");
  const declines = mayStop && !picks.length;
  const confirm: Button = {
    id: choice.asked,
    label: declines ? t("do.done") : t(`do.${choice.handVerb}_count`, { count: picks.length }),
    keys: declines ? "N" : "Y",
    move: "done",
    look: !declines && "primary",
    disabled: choice.answering || (picks.length < limit && !mayStop),
    press: choice.confirmPicks,
  };
  return [confirm, { ...goingBack(clear, t), disabled: choice.answering || !unsent.length }];
}
