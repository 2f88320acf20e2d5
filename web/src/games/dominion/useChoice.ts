/** What the player has picked out so far, and what a tap on a card or a pile does. */
import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import { facts, is, isCard } from "./cards";
import { useMoves } from "./useMoves";
import type { View } from "./view";

/** The cards that ask for cards from the hand, and what is done with those. */
const FROM_HAND: Record<string, string> = {
  cellar: "discard",
  militia: "discard",
  poacher: "discard",
  chapel: "trash",
  moneylender: "trash",
  remodel: "trash",
  mine: "trash",
  bureaucrat: "topdeck",
  artisan: "topdeck",
};

export const cardOf = (move: string) => move.split(" ").find(isCard);

export type Choice = ReturnType<typeof useChoice>;

export function useChoice(view: View) {
  const t = useT();
  const table = useTable();
  const { send, busy } = useMoves();
  const { turn, explain } = table;
  const legal = busy ? [] : table.legal;
  const question = view.question?.seat === view.seat ? view.question : null;

  const handVerb = (!question?.gaining && FROM_HAND[question?.card ?? ""]) || "play";
  // The server has these already, after a reload or an undo.
  const sentPicks = handVerb === "play" ? [] : (view.picked ?? []);
  const fresh = { turn, pile: null as string | null, picks: sentPicks, ending: false };
  const [stored, store] = useState(fresh);
  const { pile, ending } = stored.turn === turn ? stored : fresh;
  const { picks } = question && (busy || stored.turn === turn) ? stored : fresh;
  const change = (changes: Partial<typeof fresh>) => store({ ...fresh, picks, ...changes });

  const treasures = legal.includes("play treasures");
  const inHand = treasures ? worthOfTreasures(view) : 0;

  /** Treasures that are still in hand are played on the way to a buy. */
  const movesToTake = (card: string): string[] | null => {
    const direct = [`gain ${card}`, `buy ${card}`].find((move) => legal.includes(move));
    if (!treasures) return direct && question?.card !== "thief" ? [direct] : null;
    const affordable = view.supply[card] && facts(card).cost <= view.coins + inHand;
    return affordable ? ["play treasures", `buy ${card}`] : null;
  };

  return {
    legal,
    question,
    handVerb,
    picks,
    pile,
    ending,
    inHand,
    send,
    movesToTake,
    actions: question ? [] : legal.flatMap(playedAction),
    canUse: (card: string) => legal.includes(`${handVerb} ${card}`),
    askToEnd: () => change({ ending: true }),
    cancel: () => change({}),

    tapPile(card: string) {
      const moves = movesToTake(card);
      if (card === pile) return moves ? send(...moves) : change({});
      change({ pile: card });
      if (moves || !legal.length) return;
      const price = { card, cost: facts(card).cost, coins: view.coins + inHand };
      if (treasures && view.supply[card]) table.say(t("refuse.too_dear", price));
      else explain(`${question?.gaining ? "gain" : "buy"} ${card}`);
    },

    tapHand(card: string) {
      const move = `${handVerb} ${card}`;
      if (busy) return;
      if (!legal.includes(move)) explain(move);
      else if (handVerb === "play") send(move);
      else if (picks.length < (question?.limit ?? 0)) change({ picks: [...picks, card] });
      else change({ picks: [...picks.slice(0, -1), card] });
    },

    unpick(position: number) {
      if (position >= sentPicks.length) change({ picks: picks.toSpliced(position, 1) });
      else table.undo?.();
    },

    confirmPicks() {
      const moves = picks.slice(sentPicks.length).map((card) => `${handVerb} ${card}`);
      change({});
      send(...moves, ...(picks.length < (question?.limit ?? 0) ? ["done"] : []));
    },
  };
}

function playedAction(move: string): string[] {
  const card = cardOf(move);
  return card && move.startsWith("play") && is("action", card) ? [card] : [];
}

function worthOfTreasures({ hand, merchants }: View): number {
  const treasures = hand?.filter((card) => is("treasure", card)) ?? [];
  const extra = treasures.includes("silver") ? merchants : 0;
  return treasures.reduce((sum, card) => sum + facts(card).coins, extra);
}
