import { useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Hand } from "../../kit/Hand";
import { without } from "../../kit/lists";
import { useSeatsFromMine } from "../../kit/SeatTag";
import { Sheet } from "../../kit/Sheet";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useTable } from "../../kit/table";
import { Ask } from "./Ask";
import { inHandOrder, is } from "./cards";
import { DominionCard, inOneLine } from "./DominionCard";
import { Inspector } from "./Inspector";
import { Offer } from "./Offer";
import { Place } from "./Place";
import { PlayArea } from "./PlayArea";
import { namer } from "./pieces";
import { CardList, counted } from "./Summary";
import { Supply } from "./Supply";
import { useChoice } from "./useChoice";
import { seatOf, type View } from "./view";

/** More cards than this lie in stacks of a kind. */
const MOST_SPREAD = 6;

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const { names } = useTable();
  const choice = useChoice(view);
  const others = useSeatsFromMine().filter((seat) => seat !== view.seat);
  const [opened, open] = useState<number | "trash" | null>(null);
  const place = (seat: number) => (
    <Place key={seat} view={view} seat={seat} onOpen={() => open(seat)} />
  );

  const mine = namer(view.seat);
  const played = (view.mover === view.seat ? mine : namer(view.mover))(view.in_play, MOST_SPREAD);
  const picked = mine(choice.picks);
  const hand = mine(inHandOrder(without(view.hand ?? [], choice.picks)), MOST_SPREAD);
  return (
    <Stage class={classes("dominion", view.seat === null && "watching")}>
      <div class="dominion-places" data-count={others.length}>
        {others.map(place)}
      </div>
      <Supply view={view} choice={choice} />
      <div class="dominion-centre">
        <PlayArea {...{ view, choice, played, picked }} onOpenTrash={() => open("trash")} />
        <Offer view={view} choice={choice} />
      </div>
      <Ask view={view} event={event} choice={choice} />
      {view.seat !== null && (
        <div class="dominion-mine">
          <div class="dominion-hand" data-anchor={`hand-${view.seat}`}>
            <Hand
              label={t("hand")}
              items={hand}
              keyOf={({ id }) => id}
              playable={({ card }) => !choice.legal.length || choice.canUse(card)}
              marks={({ card }, index) => [
                hand.findIndex((each) => each.card === card) === index &&
                  `${choice.handVerb} ${card}`,
                is("treasure", card) && "play treasures",
              ]}
              onTap={({ card }) => choice.tapHand(card)}
            >
              {(piece) => (
                <>
                  <DominionCard {...piece} from={view.source} />
                  <span class="unseen">{inOneLine(piece.card, t, view.options.edition)}</span>
                </>
              )}
            </Hand>
          </div>
          {place(view.seat)}
        </div>
      )}
      <Inspector edition={view.options.edition} />
      {opened === "trash" && (
        <Sheet title={t("trash")} onClose={() => open(null)}>
          <CardList cards={counted(view.trash)} />
        </Sheet>
      )}
      {typeof opened === "number" && (
        <Sheet title={names[opened] ?? ""} onClose={() => open(null)}>
          <p class="soft">{t("place", { ...seatOf(view, opened), seat: opened })}</p>
          <CardList cards={seatOf(view, opened).owned} />
        </Sheet>
      )}
    </Stage>
  );
}
