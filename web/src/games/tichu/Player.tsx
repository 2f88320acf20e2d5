import { useMemo, useRef, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon } from "../../kit/Icon";
import { without } from "../../kit/lists";
import { Mark } from "../../kit/Mark";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useForcedMove, useTable, useVerdict } from "../../kit/table";
import { Sign } from "./art";
import { useAutoPass } from "./autoPass";
import { Controls } from "./Controls";
import { playOf } from "./cards";
import { Exchange, firstEmpty, NO_GIFTS } from "./Exchange";
import { arranged, MyHand } from "./MyHand";
import { offersIn } from "./offers";
import { CallQuestion, PhoenixQuestion, WishQuestion } from "./Questions";
import { Seat } from "./Seat";
import { ScoreBar } from "./Summary";
import { TableTop, TIME_TO_BOMB_MS } from "./TableTop";
import { BombButton, Tool } from "./Tools";
import { after, type Call, type View } from "./view";

/** The board of someone who holds cards. */
export function Player({ view, event, hand }: BoardProps<View> & { hand: string[] }) {
  const t = useT();
  const { legal, actors, move, explain, say, turn, replaying } = useTable();
  const seat = view.seat ?? 0;
  const [order, setOrder] = useState<string[]>([]);
  const [marked, setMarked] = useState<string[]>([]);
  const [calling, setCalling] = useState<Call | null>(null);
  // A play that still needs its reading or its wish. It is dropped when the top play changes.
  const [pending, setPending] = useState<{ turn: string | null; readings: string[] } | null>(null);
  const exchange = useGifts();
  const autoPass = useAutoPass();
  useForcedMove(legal.includes("collect") ? "collect" : null, TIME_TO_BOMB_MS);

  const giving = view.phase === "exchange" && !view.given;
  const cards = arranged(hand, order);
  const picked = cards.filter((card) => marked.includes(card));
  const offers = useMemo(() => offersIn(legal), [legal]);
  const readings = offers.readings.get(playOf(picked));
  const inTurn =
    actors.includes(seat) && legal.length > 0 && ["lead", "follow"].includes(view.phase);
  const playable = (card: string) => !inTurn || offers.usable.has(card);

  const tap = (card: string) => {
    if (giving) return exchange.put(card);
    setMarked(picked.includes(card) ? without(picked, [card]) : [...picked, card]);
    if (playable(card) || picked.length) return;
    if (view.phase === "lead" || view.top?.length === 1) explain(playOf([card]));
    else if (legal.includes("pass")) say(t("hand.no_use", { ...view.top }));
    else explain("pass");
  };
  const offer = (ways: string[]) => {
    const [way = ""] = ways;
    // Neither a reading nor a wish matters in the play that ends the round.
    const endsRound = picked.length === hand.length && view.out.includes(after(seat, 2));
    if (endsRound || (ways.length === 1 && !way.includes("mahjong"))) move(way);
    else setPending({ turn, readings: ways });
  };
  const play = () => {
    if (readings) offer(readings);
    else if (picked.length) explain(playOf(picked));
    else say(t("hand.pick_first"));
  };
  const answer = (notation: string) => {
    setPending(null);
    setCalling(null);
    move(notation);
  };
  const arrange = () => {
    setOrder(picked.length > 1 ? [...picked, ...without(cards, picked)] : []);
    setMarked([]);
  };

  const mayCall = view.may_call[seat] && !(view.phase === "grand" && view.undecided.includes(seat));
  const asked = pending?.turn === turn ? pending.readings : [];
  const question = { view, onAnswer: answer, onClose: () => setPending(null) };
  return (
    <Stage class="tichu">
      <ScoreBar view={view} />
      <TableTop view={view} event={event}>
        {view.phase === "exchange" && (
          <Exchange
            view={view}
            gifts={exchange.gifts}
            active={giving ? exchange.active : undefined}
            onTap={exchange.reopen}
          />
        )}
        {view.phase !== "grand" && view.phase !== "exchange" && (
          <PickedName cards={picked} legal={!!readings} onClear={() => setMarked([])} />
        )}
      </TableTop>
      <div class="tichu-tools">
        <Seat view={view} step={0} />
        {mayCall && !replaying && (
          <button type="button" class="tichu-caller" onClick={() => setCalling("tichu")}>
            {t("tool.tichu")}
            <Mark of="tichu" />
          </button>
        )}
        <BombButton view={view} picked={picked} onPick={setMarked} />
        <Tool label={t(picked.length > 1 ? "tool.gather" : "tool.sort")} onClick={arrange}>
          <Sign name={picked.length > 1 ? "gather" : "sort"} />
        </Tool>
        {!replaying && (
          <Tool
            label={t("tool.auto_pass")}
            pressed={autoPass.on}
            onClick={() => {
              say(t(autoPass.on ? "tool.auto_pass.off" : "tool.auto_pass.on"));
              autoPass.toggle();
            }}
          >
            {autoPass.on ? <Sign name="tick" /> : <Icon name="skip" />}
          </Tool>
        )}
      </div>
      <Controls
        view={view}
        event={event}
        gifts={exchange.gifts}
        ready={!!readings}
        onGrand={() => setCalling("grand")}
        onPass={autoPass.passByHand}
        onPlay={play}
      />
      <MyHand
        cards={giving ? without<string | null>(cards, exchange.gifts).map(String) : cards}
        picked={giving ? [] : picked}
        received={(hand.length === 14 && view.received) || []}
        playable={playable}
        onTap={tap}
        onArrange={setOrder}
      />
      {calling && <CallQuestion {...question} call={calling} onClose={() => setCalling(null)} />}
      {asked.length === 1 && <WishQuestion {...question} play={asked[0] ?? ""} />}
      {asked.length > 1 && <PhoenixQuestion {...question} cards={picked} readings={asked} />}
    </Stage>
  );
}

function useGifts() {
  const [gifts, setGifts] = useState(NO_GIFTS);
  const [chosen, setChosen] = useState<number | undefined>();
  const active = chosen ?? firstEmpty(gifts);
  const set = (at: number | undefined, card: string | null) =>
    setGifts(gifts.map((old, index) => (index === at ? card : old)));
  const { say } = useTable();
  const t = useT();
  return {
    gifts,
    active,
    put(card: string) {
      if (active === undefined) say(t("gift.full"));
      set(active, card);
      setChosen(undefined);
    },
    reopen(index: number) {
      set(index, null);
      setChosen(index);
    },
  };
}

/** The server names the cards, whether or not they can be played now. */
function PickedName({
  cards,
  legal,
  onClear,
}: {
  cards: string[];
  legal: boolean;
  onClear(): void;
}) {
  const t = useT();
  const verdict = useVerdict(cards.length ? playOf(cards) : null);
  const name = useRef(""); // the last one stays up until the next arrives
  const told = verdict?.meaning?.args ?? verdict?.args;
  if (verdict) name.current = told?.kind ? t(`meaning.${told.kind}`, told) : t("hand.nothing");
  if (!cards.length) name.current = "";
  return (
    <div class="tichu-picked" role="status">
      {name.current && (
        <button type="button" class={classes(legal && "legal")} onClick={onClear}>
          {name.current}
          <Icon name="close" label={t("hand.clear")} />
        </button>
      )}
    </div>
  );
}
