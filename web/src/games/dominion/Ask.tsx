import type { Happening } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Mark } from "../../kit/Mark";
import { Prompt } from "../../kit/Prompt";
import { useForcedMove } from "../../kit/table";
import { facts } from "./cards";
import { Coin } from "./icons";
import { OFFERING } from "./Offer";
import { type Choice, cardOf } from "./useChoice";
import { type Question, seatOf, type View } from "./view";

const FORCED_MS = 1000;

interface Button {
  label: string;
  /** The move that it stands for, if only one. */
  move?: string;
  coins?: number;
  primary?: boolean;
  disabled?: boolean;
  press(): void;
}

type Asking = [text: string | null, ...buttons: Button[]];

/** The prompt: what is asked, by which card, and the buttons that answer. */
export function Ask(props: { view: View; event: Happening | null; choice: Choice }) {
  const t = useT();
  const { view, event, choice } = props;
  const { legal, question } = choice;
  useForcedMove(question?.card === "library" && legal.length === 1 ? "keep" : null, FORCED_MS);

  const [text, ...buttons]: Asking = !legal.length
    ? [null]
    : (toTake(choice, t) ??
      (question ? toAnswer(view, question, choice, t) : inTurn(view, choice, t)));
  return (
    <Prompt event={event} ask={text}>
      {buttons.map(({ label, move, coins, primary, disabled, press }) => (
        <button
          key={label}
          type="button"
          class={classes("button", primary && "primary")}
          disabled={disabled}
          onClick={press}
        >
          {label}
          {coins !== undefined && <Coin>{coins}</Coin>}
          <Mark of={move} />
        </button>
      ))}
    </Prompt>
  );
}

function toTake({ pile, question, actions, movesToTake, send, cancel }: Choice, t: Translate) {
  const moves = pile && movesToTake(pile);
  if (!pile || !moves) return null;
  const key = question ? "confirm.gain" : actions.length ? "confirm.buy_early" : "confirm.buy";
  const take = { label: t(question ? "do.gain" : "do.buy"), press: () => send(...moves) };
  return [
    t(key, { card: pile, asker: question?.card, action: actions[0] }),
    { label: t("do.back"), press: cancel },
    { ...take, primary: true },
  ] satisfies Asking;
}

function inTurn(view: View, choice: Choice, t: Translate): Asking {
  const { actions, inHand, send } = choice;
  const canBuy = Object.keys(view.supply).some(
    (card) => choice.movesToTake(card) && isWorthwhile(card, view),
  );
  const end = { label: t("do.end"), move: "end", press: () => send("end") };
  if (choice.ending) {
    const text = actions.length
      ? t("confirm.end_action", { card: actions[0] })
      : t("confirm.end_buy", { coins: view.coins + inHand });
    // Going back takes the place of the button just pressed, so a double tap ends nothing.
    return [text, end, { label: t("do.back"), primary: true, press: choice.cancel }];
  }
  const last =
    actions.length || canBuy ? { ...end, press: choice.askToEnd } : { ...end, primary: true };
  const text = t(actions.length ? "ask.action" : canBuy ? "ask.buy" : "ask.end");
  if (!inHand) return [text, last];
  const pay = {
    label: t("do.treasures"),
    move: "play treasures",
    coins: inHand,
    press: () => send("play treasures"),
  };
  return [text, { ...pay, primary: canBuy && !actions.length }, last];
}

/** A player who passes over a free card, or an early Estate, means to. */
function isWorthwhile(card: string, view: View): boolean {
  return card === "estate" ? (view.supply.province ?? 0) <= view.players + 1 : facts(card).cost > 0;
}

function toAnswer(view: View, question: Question, choice: Choice, t: Translate): Asking {
  const { legal, picks, handVerb, send } = choice;
  const { card, limit, target, gaining } = question;
  const subject = card === "library" ? view.deck_top?.[0] : seatOf(view, target).aside[0];
  const stuck = legal.length === 1 && !cardOf(legal[0] ?? "");
  const key = [
    gaining && `ask.${card}.gain`,
    gaining && "ask.gain",
    stuck && `ask.${card}.none`,
    `ask.${card}`,
  ].find((each) => each && t.has(each));
  const text = t("ask.card", { card, question: t(key || "", { limit, target, subject }) });

  if (picks.length || (handVerb !== "play" && !stuck && !legal.includes("done"))) {
    const label = t(`do.${handVerb}_count`, { count: picks.length });
    const disabled = picks.length < limit && !legal.includes("done");
    return [text, { label, move: "done", disabled, primary: true, press: choice.confirmPicks }];
  }
  // Where cards are tapped, the buttons are for the other answers.
  const tapped = gaining || handVerb !== "play" || card === "throne_room" || OFFERING.has(card);
  const buttons = legal
    .filter((move) => !tapped || !cardOf(move))
    .map((move, position) => {
      const word = cardOf(move) ? move.split(" ")[0] : move.replace(" ", "_");
      const label = t([`do.${card}.${word}`, `do.${word}`].find(t.has) ?? move);
      return { label, move, primary: !position && (stuck || !tapped), press: () => send(move) };
    });
  return [text, ...buttons];
}
