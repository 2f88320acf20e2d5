/** What the player has picked out so far, and what each tap on the board does. */
import { useRef, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { useTapAhead } from "../../../kit/input/useTapAhead";
import { useTable } from "../../../kit/table";
import { facts } from "./cards";
import { nameOf } from "./describe";
import { lossOf } from "./losses";
import { handVerbOf, pileVerbOf, questionName, TREASURES } from "./moves";
import type { Shown } from "./shown";
import { usePicks } from "./usePicks";

export type Choice = ReturnType<typeof useChoice>;

export function useChoice(view: Shown, event: Happening | null) {
  const t = useT();
  const table = useTable();
  const question = view.question?.seat === view.seat ? view.question : null;
  const asked = questionName(view, question);
  const [handVerb, pileVerb] = [handVerbOf(question), pileVerbOf(question)];
  const moving = view.mover === view.seat && !view.cleaned_up && !view.is_over;
  const settled = !event && !table.sending;

  const interrupted = moving && !question && view.question !== null;

  const open = optionsIn(view, table.legal, pileVerb, handVerb);
  const queue = useTapAhead({
    question: asked,
    event,
    interrupted,
    lossOf: (move) => lossOf(move, view, open, t),
  });
  // The table lists no moves while one is being made, and the board must not blink at each tap.
  const lastOpen = useRef({ asked, open });
  if (settled || lastOpen.current.asked !== asked) lastOpen.current = { asked, open };
  const options = lastOpen.current.open;

  const myTurn = moving && !queue.pending.includes("end");
  const answering = question !== null && queue.pending.length > 0;
  const limit = question && handVerb && handVerb !== "play" ? question.limit : 0;
  const picking = usePicks(limit ? (view.picked ?? []) : [], limit, answering);
  const [pile, setPile] = usePile(view);

  const send = (...moves: string[]) => {
    setPile(null);
    queue.send(...moves.map((move) => ({ move, name: nameOf(move, question, t) })));
  };
  // Until the board has caught up, any pile may turn out to be within reach.
  const isBehind = !table.replaying && (!settled || interrupted);
  const canTake = (card: string) =>
    options.affordable.includes(card) || (myTurn && !question && isBehind);
  // The second half of a double tap on End turn needs no answer.
  const notMyTurn = () => {
    if (view.mover !== view.seat) table.say(t("refuse.not_your_turn"));
  };
  const refusePile = (card: string) => {
    const price = { card, cost: facts(card).cost, coins: open.coins };
    const unpaid = open.legal.includes(TREASURES) && view.supply[card];
    if (unpaid) table.say(t("refuse.too_dear", price));
    else table.explain(`${pileVerb ?? "buy"} ${card}`);
  };

  /** Buys or gains from the pile that is picked. Treasures still in hand are played on the way. */
  const take = () => {
    if (!question && !myTurn) return notMyTurn();
    if (!pile) return settled && table.say(t(view.buys ? "ask.pile" : "refuse.no_buys"));
    if (!canTake(pile)) return refusePile(pile);
    if (question) return send(`gain ${pile}`);
    const name = t("advice.buy", { card: pile });
    setPile(null);
    queue.send({ move: TREASURES, name, optional: true }, { move: `buy ${pile}`, name });
  };

  return {
    ...options,
    question,
    asked,
    handVerb,
    pileVerb,
    myTurn,
    settled,
    answering,
    queue,
    picking,
    pile,
    send,
    canTake,
    take,
    closePile: () => setPile(null),
    endTurn: () => (myTurn ? send("end") : notMyTurn()),

    playTreasures() {
      const name = t("advice.play_treasures");
      queue.send({ move: TREASURES, name, optional: moving && !settled });
    },

    tapPile(card: string) {
      if (queue.doubt) queue.cancel();
      if (card === pile) return canTake(card) ? take() : setPile(null);
      setPile(card);
      if (open.legal.length && !canTake(card)) refusePile(card);
    },

    tapHand(card: string) {
      const move = `${handVerb} ${card}`;
      if (!handVerb) table.say(t("refuse.answer_first", { asker: question?.card }));
      else if (!limit || answering) send(`play ${card}`);
      else if (open.legal.includes(move)) picking.add(card);
      else table.explain(move);
    },

    confirmPicks() {
      const moves = picking.unsent.map((card) => `${handVerb} ${card}`);
      picking.hold();
      send(...moves, ...(picking.picks.length < limit ? ["done"] : []));
    },
  };
}

/** A pile that is being read or is about to be taken from, until the next turn. */
function usePile({ turn, mover }: Shown): [string | null, (card: string | null) => void] {
  const during = `${turn} ${mover}`;
  const [picked, pick] = useState<{ card: string | null; during: string } | null>(null);
  return [picked?.during === during ? picked.card : null, (card) => pick({ card, during })];
}

/** What the legal moves come to on the board. */
function optionsIn(view: Shown, legal: string[], pileVerb: string | null, handVerb: string | null) {
  const coins = view.coins + (view.treasure_coins ?? 0);
  const listed = Object.keys(view.supply).filter((card) => legal.includes(`${pileVerb} ${card}`));
  const affordable = legal.includes(TREASURES) ? (view.affordable ?? []) : listed;
  const unusable = legal.length
    ? (view.hand ?? []).filter((card) => !legal.includes(`${handVerb} ${card}`))
    : [];
  return { legal, coins, affordable, unusable };
}
