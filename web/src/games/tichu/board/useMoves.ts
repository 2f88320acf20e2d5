/** From a tap to a move, by way of any question that it raises. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { useForcedMove, useReference, useTable } from "../../../kit/table";
import type { Bomb } from "../view";
import { playOf } from "./cards";
import { bombOf, type Loss, lossIn } from "./losses";
import type { Offers } from "./offers";
import { type Call, momentOf, type Reference, type Shown, stageOf } from "./shown";

/** What a button asks for. It is `sure` once the player has been warned of its loss. */
export type Wanted =
  | { kind: "play"; cards: string[]; sure?: boolean }
  | { kind: "pass"; sure?: boolean }
  | { kind: "bomb" }
  | { kind: "call"; call: Call }
  | { kind: "move"; move: string };

export type Question =
  | { kind: "call"; call: Call }
  | { kind: "wish"; play: string }
  | { kind: "phoenix"; cards: string[]; readings: string[] }
  | { kind: "bomb"; bombs: Bomb[] }
  | { kind: "loss"; loss: Loss; wanted: Wanted };

interface Situation {
  view: Shown;
  event: Happening | null;
  offers: Offers;
  picked: string[];
  onPass(): void;
}

export type Moves = ReturnType<typeof useMoves>;

export function useMoves({ view, event, offers, picked, onPass }: Situation) {
  const t = useT();
  const { legal, chairs, move, explain, say, sending, skip } = useTable();
  const { seconds_to_bomb } = useReference<Reference>();
  const seat = view.seat ?? 0;
  // A call outlasts other people's plays. All else is meant for the play that was on the table.
  const occasion = ({ kind }: Wanted | Question) =>
    kind === "call" ? `${stageOf(view)} ${view.may_call[seat]} ${view.out}` : momentOf(view);

  const [asked, setAsked] = useState<{ question: Question; on: string } | null>(null);
  const question = asked && asked.on === occasion(asked.question) ? asked.question : null;
  const ask = (question: Question) => setAsked({ question, on: occasion(question) });
  useForcedMove(legal.includes("collect") && !question ? "collect" : null, seconds_to_bomb * 1000);

  const play = (cards: string[], sure?: boolean) => {
    const readings = offers.readings.get(playOf(cards));
    if (!readings) return explain(playOf(cards));
    const isForced = view.mover === seat && !offers.canWait && offers.readings.size === 1;
    const loss = sure || isForced ? null : lossIn(view, cards);
    if (loss) return ask({ kind: "loss", loss, wanted: { kind: "play", cards, sure: true } });
    const [way = ""] = readings;
    // Neither a reading nor a wish matters in the play that ends the round.
    if (cards.length === view.hand?.length && view.ends_round) move(way);
    else if (readings.length > 1) ask({ kind: "phoenix", cards, readings });
    else if (cards.includes("mahjong")) ask({ kind: "wish", play: way });
    else move(way);
  };
  const pass = (sure?: boolean) => {
    if (!legal.includes("pass")) return explain("pass");
    // Pass lies beside Play. A bomb, though, is often picked just to have it ready.
    if (sure || !offers.readings.has(playOf(picked)) || bombOf(view, picked)) return onPass();
    ask({ kind: "loss", loss: "pass", wanted: { kind: "pass", sure: true } });
  };
  const bomb = () => {
    if (bombOf(view, picked)) return play(picked);
    const bombs = view.bombs.filter(({ cards }) => offers.readings.has(playOf(cards)));
    const cards = (bombs[0] ?? view.bombs.at(-1))?.cards ?? [];
    const inDoubt = view.phase === "lead" || (picked.length ? view.bombs : bombs).length > 1;
    if (bombs.length && inDoubt) ask({ kind: "bomb", bombs });
    else play(cards);
  };
  const perform = (wanted: Wanted) => {
    if (wanted.kind === "play") play(wanted.cards, wanted.sure);
    else if (wanted.kind === "pass") pass(wanted.sure);
    else if (wanted.kind === "bomb") bomb();
    else if (wanted.kind === "call") move(wanted.call === "grand" ? "grand yes" : "tichu");
    else move(wanted.move);
  };

  // No move is listed while an event is shown, so a tap made then cuts it short and is judged after.
  const [tap, setTap] = useState<{ wanted: Wanted; name: string; on: string } | null>(null);
  useLayoutEffect(() => {
    if (!tap) return;
    if (event) return skip();
    setTap(null);
    setAsked(null);
    if (tap.on !== occasion(tap.wanted)) say(t("table.dropped", { names: [tap.name] }));
    else if (chairs[seat]?.stand_in) say(t("hand.stood_in"));
    else perform(tap.wanted);
  });
  return {
    question,
    ask,
    dismiss: () => setAsked(null),
    /** `name` is the button's, for the notice if the tap comes too late. */
    want(wanted: Wanted, name: string) {
      if (!sending) setTap({ wanted, name, on: occasion(wanted) });
    },
  };
}
