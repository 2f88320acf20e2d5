import { useMemo, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Hand } from "../../kit/Hand";
import { numbered } from "../../kit/Mark";
import { Stage } from "../../kit/Stage";
import { type BoardProps, useTable } from "../../kit/table";
import { Asking } from "./Asking";
import { Centre } from "./Centre";
import { choicesOfCards, playing, readMove, uses } from "./moves";
import { Banner, Binds, Extras, Standing } from "./Notices";
import { match, type Piece, usePieces } from "./pieces";
import { Bough, Scenery } from "./Scenery";
import { Seats } from "./Seats";
import { SongCard } from "./SongCard";
import { Verse } from "./Verse";
import type { CardName, Event, View } from "./view";

const ONE_LINE = 9;

export function Board({ view, event }: BoardProps<View>) {
  const t = useT();
  const { legal, move, explain, turn } = useTable();
  const moves = useMemo(() => legal.map(readMove), [legal]);
  const [tapped, setTapped] = useState<{ turn?: string | null; ids: string[] }>({ ids: [] });
  const { hand, top, discarded } = usePieces(view, tapped.ids);

  const idsOf = (cards: CardName[]) => match(cards, hand).map((piece) => piece?.id ?? "");
  const pick = (ids: string[]) => setTapped({ turn, ids });
  // The only cards that can be played come ready picked, so that one tap plays them.
  const [only, other] = choicesOfCards(moves);
  const ready = only && !other && !legal.includes("perch") ? idsOf(only) : [];
  const ids = tapped.turn === turn ? tapped.ids : ready;
  const picked = hand.filter(({ id }) => ids.includes(id)).map(({ card }) => card);

  const playable = ({ id, card }: Piece) =>
    !moves.length ||
    moves.some((each) => uses(each, ids.includes(id) ? [card] : [...picked, card]));
  const tap = ({ id, card }: Piece) => {
    // Cards can be picked early, while the last move is still being shown.
    if (!only && !event) explain(playing([card]));
    else pick(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  };
  const marks = numbered(hand.map(({ card }) => card));
  const arriving = event?.id === "pass" ? `seat-${((view.seat ?? 0) + 1) % view.players}` : "deck";

  return (
    <Stage class={classes("birdsong", view.season)}>
      <Scenery season={view.season} />
      <Seats view={view} />
      <Standing view={view} />
      <Extras view={view} />
      <div class="birdsong-scene">
        <Bough season={view.season} />
        <Verse view={view} />
        <Centre view={view} top={top} discarded={discarded} />
        {event && <Banner event={event as unknown as Event} />}
      </div>
      <Binds view={view} />
      {view.hand && (
        <div class={classes("birdsong-hand", hand.length > ONE_LINE && "crowded")}>
          <Hand
            label={t("hand.label")}
            items={hand}
            keyOf={({ id }) => id}
            phoneColumns={Math.max(ONE_LINE, Math.ceil(hand.length / 2))}
            selected={({ id }) => ids.includes(id)}
            playable={playable}
            marks={(_, index) => marks[index]}
            onTap={tap}
          >
            {({ id, card }) => <SongCard id={id} card={card} from={arriving} />}
          </Hand>
        </div>
      )}
      <Asking
        view={view}
        event={event}
        moves={moves}
        picked={picked}
        onPick={(cards) => pick(idsOf(cards))}
        onMove={({ notation }) => {
          pick(ids);
          move(notation);
        }}
      />
    </Stage>
  );
}
