/** What the player has picked out so far, and what each tap on the board does. */
import { useRef, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { useTapAhead } from "../../../kit/input/useTapAhead";
import { useTable } from "../../../kit/table";
import { nameOf } from "./describe";
import { lossOf } from "./losses";
import { playableSingly, TREASURES } from "./moves";
import { handVerbOf, pileVerbOf, questionFor, questionName } from "./questions";
import { costOf, type Shown } from "./shown";
import { useDeclining } from "./useDeclining";
import { useDraft } from "./useDraft";
import { usePicks } from "./usePicks";

export type Choice = ReturnType<typeof useChoice>;

export function useChoice(view: Shown, event: Happening | null) {
  const t = useT();
  const table = useTable();
  const declining = useDeclining(view, questionFor(view));
  const question = declining.now ? null : questionFor(view);
  const asked = questionName(view, question);
  const [handVerb, pileVerb] = [handVerbOf(question), pileVerbOf(question)];
  const moving = view.mover === view.seat && !view.cleaned_up && !view.is_over;
  const settled = !event && !table.sending;

  const interrupted = moving && !question && view.question !== null;

  const open = optionsIn(view, declining.now ? [] : table.legal, pileVerb, handVerb);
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
  const limit = question?.kind === "pick" && handVerb && handVerb !== "play" ? question.limit : 0;
  const picking = usePicks(limit ? (view.picked ?? []) : [], limit, answering);
  const [pile, setPile] = usePile(view, pileVerb);
  /** The places of the cards that have been put in order, from the top of the deck. */
  const [ranked, setRanked] = useDraft<number[]>([]);
  const [depth, setDepth] = useDraft(0);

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
    const price = { card, cost: costOf(view, card), coins: open.coins };
    const [unplayed] = playableSingly(open.legal);
    const isShort = price.cost > price.coins;
    const unpaid = !question && view.supply[card] && (unplayed || open.legal.includes(TREASURES));
    if (!unpaid) table.explain(`${pileVerb ?? "buy"} ${card}`);
    else if (!isShort) table.say(t("refuse.with_all_treasures", price));
    else if (unplayed) table.say(t("refuse.too_dear_yet", { ...price, unplayed }));
    else table.say(t("refuse.too_dear", price));
  };

  /** Buys from the pile that is picked, or answers with it. Treasures are played on the way. */
  const take = () => {
    if (!question && !myTurn) return notMyTurn();
    if (!pile)
      return settled && table.say(t(question || view.buys ? "ask.pile" : "refuse.no_buys"));
    if (!canTake(pile)) return refusePile(pile);
    const treasuresSpoilIt = !isBehind && !view.affordable?.includes(pile);
    if (question || treasuresSpoilIt) return send(`${pileVerb} ${pile}`);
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
    declining,
    ranked,
    setRanked,
    depth,
    setDepth,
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
      // While a question is about other cards, a pile is tapped only to be read.
      if (pileVerb && open.legal.length && !canTake(card)) refusePile(card);
    },

    tapHand(card: string) {
      const move = `${handVerb} ${card}`;
      if (!handVerb) table.say(t("refuse.answer_first", { asker: question?.card }));
      else if (answering) send(`play ${card}`);
      else if (!limit) send(move);
      else if (open.legal.includes(move)) picking.add(card);
      else table.explain(move);
    },

    confirmPicks() {
      const moves = picking.unsent.map((card) => `${handVerb} ${card}`);
      picking.hold();
      send(...moves, ...(picking.picks.length < limit ? ["done"] : []));
    },

    alwaysDecline() {
      const cards = question?.offered_by ?? [];
      declining.set(cards, true);
      table.say(t("declining.set", { cards }));
    },
  };
}

/** A pile that is being read or is about to be taken, until a tap on it would mean another thing. */
function usePile(
  { turn, mover }: Shown,
  verb: string | null,
): [string | null, (card: string | null) => void] {
  const during = `${turn} ${mover} ${verb}`;
  const [picked, pick] = useState<{ card: string | null; during: string } | null>(null);
  return [picked?.during === during ? picked.card : null, (card) => pick({ card, during })];
}

/** What the legal moves come to on the board. */
function optionsIn(view: Shown, legal: string[], pileVerb: string | null, handVerb: string | null) {
  const coins = view.coins + (view.treasure_coins ?? 0);
  const oncePaid = legal.includes(TREASURES) ? (view.affordable ?? []) : [];
  const affordable = Object.keys(view.supply).filter(
    (card) => oncePaid.includes(card) || legal.includes(`${pileVerb} ${card}`),
  );
  const unusable = legal.length
    ? (view.hand ?? []).filter((card) => !legal.includes(`${handVerb} ${card}`))
    : [];
  return { legal, coins, affordable, unusable };
}
