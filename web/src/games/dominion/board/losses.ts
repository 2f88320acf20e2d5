/** When to ask before a move. What practised players often do on purpose is never questioned. */
import type { Translate } from "../../../i18n/texts";
import { facts } from "./cards";
import { cardOf, playableActions } from "./moves";
import { nearsTheEnd, type Shown } from "./shown";

/** Whether these are worth playing depends on the rest of the hand. */
const OFTEN_KEPT = new Set(["cellar", "chapel", "mine", "moneylender", "remodel", "throne_room"]);

/** Small change is often left over from a purchase. */
const CHANGE = 2;

export function isWorthBuying(card: string, view: Shown): boolean {
  if (card === "estate") return nearsTheEnd(view);
  return facts(card).cost > (view.phase === "buy" ? CHANGE : 0);
}

interface Means {
  legal: string[];
  /** In play and in hand. */
  coins: number;
  affordable: string[];
}

export function lossOf(move: string, view: Shown, means: Means, t: Translate): string | null {
  if (view.question) return null;
  const actions = playableActions(means.legal);
  if (actions.includes(cardOf(move) ?? "") && move.startsWith("play")) return null;
  const unplayed = actions.find((card) => !OFTEN_KEPT.has(card));
  if (unplayed) return t("loss.action", { card: unplayed });
  if (move === "buy curse") return t("loss.curse");
  const canBuy = means.affordable.some((card) => isWorthBuying(card, view));
  return move === "end" && canBuy ? t("loss.coins", { coins: means.coins }) : null;
}
