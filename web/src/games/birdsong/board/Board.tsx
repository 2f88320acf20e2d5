import { useMemo, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Hand } from "../../../kit/Hand";
import { numbered } from "../../../kit/Mark";
import { Stage } from "../../../kit/Stage";
import { type BoardProps, useTable } from "../../../kit/table";
import { Bough, Scenery } from "../art/Scenery";
import { Designed } from "../design/useDesign";
import type { Event } from "../view";
import { Asking } from "./Asking";
import { Centre } from "./Centre";
import { Giveaway } from "./Giveaway";
import { MatchChip } from "./Match";
import { type Move, playing, readMove, uses } from "./moves";
import { Banner, Binds, DesignChip, Extras, Standing } from "./Notices";
import type { Piece } from "./pieces";
import { Readings } from "./Readings";
import { Seats } from "./Seats";
import { SongCard } from "./SongCard";
import type { Shown } from "./shown";
import { usePicks } from "./usePicks";
import { Verse } from "./Verse";

const ONE_LINE = 9;

export function Board(props: BoardProps<Shown>) {
  return (
    <Designed view={props.view}>
      <DesignedBoard {...props} />
    </Designed>
  );
}

function DesignedBoard({ view, event }: BoardProps<Shown>) {
  const t = useT();
  const { legal, move, explain, say, replaying, over, sending, turn } = useTable();
  const moves = useMemo(() => legal.map(readMove), [legal]);
  const { hand, top, discarded, discarding, picked, toggle, pickCards, spend } = usePicks(
    view,
    moves,
  );
  const cards = picked.map(({ card }) => card);
  const readings = moves.filter((each) => each.cards.length === cards.length && uses(each, cards));
  const [doubted, setDoubted] = useState<{ move: Move; turn: string | null } | null>(null);

  const make = ({ notation }: Move) => {
    spend();
    move(notation);
  };
  const consider = (wanted: Move) => {
    const givesAway = (notation: string) => notation in view.giveaways;
    if (givesAway(wanted.notation) && !legal.every(givesAway)) setDoubted({ move: wanted, turn });
    else make(wanted);
  };
  const playable = (piece: Piece) =>
    !moves.length ||
    moves.some((each) =>
      uses(each, picked.includes(piece) ? [piece.card] : [...cards, piece.card]),
    );
  const tap = (piece: Piece) => {
    if (replaying || over || legal.join() === "perch") return explain(playing([piece.card]));
    if (!legal.length && !event && !sending && !picked.length) say(t("hand.ahead"));
    toggle(piece);
  };
  const marks = numbered(hand.map(({ card }) => card));
  const happened = event as Event | null;
  const passed =
    happened?.id === "pass" && happened.args.passed.find(({ taker }) => taker === view.seat);
  const arriving = passed ? `seat-${passed.giver}` : "deck";

  return (
    <Stage class={classes("birdsong", view.season)}>
      <Scenery season={view.season} />
      <Seats view={view} />
      <div class="birdsong-notices">
        <Standing view={view} />
        {view.deals > 1 && <MatchChip view={view} />}
        {view.design && <DesignChip design={view.design} />}
        <Extras view={view} />
      </div>
      <div class="birdsong-scene">
        <Bough season={view.season} />
        <Verse view={view} />
        <Centre view={view} top={top} discarded={discarded} />
        {happened && <Banner view={view} event={happened} />}
        <Readings view={view} readings={readings} onChoose={consider} />
      </div>
      <Binds view={view} />
      {view.hand && (
        <div class={classes("birdsong-hand", hand.length > ONE_LINE && "crowded")}>
          <Hand
            label={t("hand.label")}
            items={hand}
            keyOf={({ id }) => id}
            phoneColumns={Math.max(ONE_LINE, Math.ceil(hand.length / 2))}
            selected={(piece) => picked.includes(piece)}
            playable={playable}
            marks={(_, index) => marks[index]}
            meaning={() => (discarding ? "discard" : "play")}
            onTap={tap}
          >
            {({ id, card }) => (
              <SongCard id={id} card={card} from={arriving} birdWorth={view.bird_worth} />
            )}
          </Hand>
        </div>
      )}
      <Asking
        view={view}
        event={event}
        moves={moves}
        picked={cards}
        readings={readings}
        onPick={pickCards}
        onMove={consider}
      />
      {doubted && doubted.turn === turn && (
        <Giveaway
          view={view}
          move={doubted.move}
          onYes={() => make(doubted.move)}
          onClose={() => setDoubted(null)}
        />
      )}
    </Stage>
  );
}
