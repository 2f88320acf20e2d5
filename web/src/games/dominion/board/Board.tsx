import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { without } from "../../../kit/lists";
import { useSeatsFromMine } from "../../../kit/SeatTag";
import { Sheet } from "../../../kit/Sheet";
import { Stage } from "../../../kit/Stage";
import type { BoardProps } from "../../../kit/table";
import { CardList } from "../pages/Summary";
import { Ask } from "./Ask";
import { counted, facts, inHandOrder } from "./cards";
import { Inspector } from "./Inspector";
import { cardOf, TREASURES } from "./moves";
import { Place } from "./Place";
import { PlayArea } from "./PlayArea";
import { namer } from "./pieces";
import { SeatSheet } from "./SeatSheet";
import { Stacks } from "./Stacks";
import { Supply } from "./Supply";
import type { Shown } from "./shown";
import { useChoice } from "./useChoice";

/** More cards than this in play lie in stacks of a kind. */
const MOST_SPREAD = 6;

export function Board({ view, event }: BoardProps<Shown>) {
  const t = useT();
  const choice = useChoice(view, event);
  const others = useSeatsFromMine().filter((seat) => seat !== view.seat);
  const [opened, open] = useState<number | "trash" | null>(null);
  const place = (seat: number) => (
    <Place key={seat} view={view} seat={seat} onOpen={() => open(seat)} />
  );

  const { picks } = choice.picking;
  const mine = namer(view.seat);
  const movers = view.mover === view.seat ? mine : namer(view.mover);
  const played = movers(view.in_play, MOST_SPREAD, "joining");
  const picked = mine(inHandOrder(picks), 0, "joining");
  const hand = mine(inHandOrder(without(view.hand ?? [], picks)), 0, "leaving");
  const isPlainTreasure = (card: string) =>
    view.treasures.includes(card) && !facts(card).played_singly;
  const myHand = `hand-${view.seat}`;
  const goingOn = choice.myTurn && !choice.settled;
  return (
    <Stage class={classes("dominion", view.seat === null && "watching", goingOn && "going-on")}>
      <div class="dominion-places" data-count={others.length}>
        {others.map(place)}
      </div>
      <Supply view={view} choice={choice} />
      <PlayArea {...{ view, choice, played, picked }} onOpenTrash={() => open("trash")} />
      <Ask view={view} event={event} choice={choice} />
      {view.seat !== null && (
        <div class="dominion-mine">
          <div class="dominion-hand" data-anchor={myHand}>
            <Stacks
              label={t("hand")}
              stacks={hand}
              edition={view.options.edition}
              from={view.source === myHand ? undefined : view.source}
              meaning={choice.asked}
              dimmed={choice.unusable}
              raised={choice.queue.pending.flatMap((move) =>
                move.startsWith("play") ? (cardOf(move) ?? []) : [],
              )}
              marks={(card) => [`${choice.handVerb} ${card}`, isPlainTreasure(card) && TREASURES]}
              onTap={choice.tapHand}
            />
          </div>
          {place(view.seat)}
        </div>
      )}
      <Inspector view={view} />
      {opened === "trash" && (
        <Sheet title={t("trash")} onClose={() => open(null)}>
          <CardList cards={counted(view.trash)} />
        </Sheet>
      )}
      {typeof opened === "number" && (
        <SeatSheet
          view={view}
          seat={opened}
          declining={choice.declining}
          onClose={() => open(null)}
        />
      )}
    </Stage>
  );
}
