/** The words and buttons of the prompt, outside a question. */
import type { Translate } from "../../../i18n/texts";
import type { TapAhead } from "../../../kit/input/useTapAhead";
import { isWorthBuying } from "./losses";
import { playableActions, playableSingly, TREASURES } from "./moves";
import type { Shown } from "./shown";
import type { Choice } from "./useChoice";

export interface Button {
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
  const coins = view.hand?.some((card) => view.treasures.includes(card))
    ? (view.treasure_coins ?? 0)
    : 0;
  const [single] = playableSingly(choice.legal);
  const step = buying ? "take" : mayAct ? "action" : single ? "single" : mayBuy ? "buy" : "end";
  const look = (usable: boolean, next: boolean) => (myTurn && usable ? next && "primary" : "idle");
  const text = buying ? t("confirm.buy", { card: pile }) : t(`ask.${step}`, { card: single });
  return {
    text: view.is_extra_turn ? t("ask.extra_turn", { text }) : text,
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

export const goingBack = (press: () => void, t: Translate): Button => ({
  id: "back",
  label: t("do.back"),
  keys: "Escape",
  press,
});
