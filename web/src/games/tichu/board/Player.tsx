import { useMemo } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { Stage } from "../../../kit/Stage";
import { type BoardProps, useTable } from "../../../kit/table";
import { ScoreBar } from "../pages/Summary";
import { useAutoPass } from "./autoPass";
import { Controls } from "./Controls";
import { playOf } from "./cards";
import { Exchange } from "./Exchange";
import { MyHand } from "./MyHand";
import { offersIn } from "./offers";
import { Picked } from "./Picked";
import { Asked, DragonQuestion } from "./Questions";
import { type Shown, stageOf } from "./shown";
import { TableTop } from "./TableTop";
import { Tools } from "./Tools";
import { useChoices } from "./useChoices";
import { useMoves } from "./useMoves";

/** The board of someone who holds cards. */
export function Player({ view, event, hand }: BoardProps<Shown> & { hand: string[] }) {
  const t = useT();
  const { legal, actors, explain, say } = useTable();
  const choices = useChoices(view, hand);
  const { picked, gifts, nextGift } = choices;
  const offers = useMemo(() => offersIn(legal), [legal]);
  const autoPass = useAutoPass();
  const moves = useMoves({ view, event, offers, picked, onPass: autoPass.passByHand });

  const giving = stageOf(view) === "giving";
  const ready = offers.readings.has(playOf(picked));
  const inTurn =
    actors.includes(view.seat ?? 0) && legal.length > 0 && ["lead", "follow"].includes(view.phase);
  const playable = (card: string) => !inTurn || offers.usable.has(card);

  const give = (card: string) => {
    if (gifts.includes(card)) choices.putGift(gifts.indexOf(card), null);
    else if (nextGift === undefined) say(t("gift.full"));
    else choices.putGift(nextGift, card);
  };
  const pick = (card: string) => {
    choices.toggle(card);
    if (moves.question?.kind !== "call") moves.dismiss();
    if (playable(card) || picked.length) return;
    if (view.phase === "lead" || view.top?.length === 1) explain(playOf([card]));
    else if (legal.includes("pass")) say(t("hand.no_use", { ...view.top }));
    else explain("pass");
  };

  return (
    <Stage class="tichu">
      <ScoreBar view={view} />
      <TableTop view={view} event={event}>
        {view.phase === "exchange" && (
          <Exchange
            view={view}
            gifts={gifts}
            active={giving ? nextGift : undefined}
            onTap={(place) => choices.putGift(place, null)}
          />
        )}
        {moves.question ? (
          <Asked view={view} question={moves.question} moves={moves} />
        ) : offers.takers.length ? (
          <DragonQuestion view={view} takers={offers.takers} />
        ) : (
          <Picked view={view} cards={picked} legal={ready} onClear={choices.clear} />
        )}
      </TableTop>
      <Tools view={view} choices={choices} moves={moves} autoPass={autoPass} />
      <Controls view={view} event={event} choices={choices} moves={moves} ready={ready} />
      <MyHand
        cards={choices.cards}
        picked={picked}
        gifts={giving ? gifts : null}
        received={(hand.length === 14 && view.received) || []}
        playable={playable}
        onTap={giving ? give : pick}
        onArrange={choices.arrange}
      />
    </Stage>
  );
}
