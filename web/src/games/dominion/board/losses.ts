/** When to ask before a move. What practised players often do on purpose is never questioned. */
import type { Translate } from "../../../i18n/texts";
import { facts, is } from "./cards";
import { cardOf, playableActions, playableSingly, TREASURES } from "./moves";
import { aimedAt, nearsTheEnd, type Shown } from "./shown";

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
  const card = cardOf(move) ?? "";
  const isForMe = view.question?.target === view.seat && move.startsWith("gain");
  if (view.question) return isForMe ? harmOf(card, view, t) : null;
  const unplayed = passedOver(move, means.legal).find((each) => !facts(each).often_kept);
  if (unplayed) return t("loss.action", { card: unplayed });
  if (move === "buy curse") return t("loss.curse");
  if (move.startsWith("buy")) return harmOf(card, view, t);
  const canBuy = means.affordable.some((each) => isWorthBuying(each, view));
  return move === "end" && canBuy ? t("loss.coins", { coins: means.coins }) : null;
}

/** The cards that could be played before this move, and not as well after it. */
function passedOver(move: string, legal: string[]): string[] {
  const [actions, singles] = [playableActions(legal), playableSingly(legal)];
  if (move === TREASURES) return [...actions, ...singles.filter((it) => facts(it).played_first)];
  if (!move.startsWith("play")) return [...actions, ...singles];
  return actions.includes(cardOf(move) ?? "") ? [] : actions;
}

/** What gaining the card would bring with it. */
function harmOf(card: string, view: Shown, t: Translate): string | null {
  const attack = view.mover === view.seat && aimedAt(view, card);
  if (attack) return t(t.has(`loss.${attack}`) ? `loss.${attack}` : "loss.aimed", { attack, card });
  const dear = view.in_play.filter(
    (each) => is("treasure", each) && !is("duration", each) && facts(each).cost > 0,
  );
  const cards = [...new Set(dear)];
  return facts(card).trashes_on_gain && cards.length ? t("loss.treasures", { card, cards }) : null;
}
