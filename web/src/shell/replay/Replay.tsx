import { useEffect, useState } from "preact/hooks";
import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { type Table, TableContext } from "../../kit/table";
import { CopyField } from "../CopyField";
import { useReviewing } from "../coach/useReviewing";
import { useGame } from "../games";
import { useSharedOrigin } from "../invite/Invite";
import { RecordLink } from "../RecordLink";
import type { Frame } from "../table/playback";
import { TableFrame } from "../table/TableFrame";
import { useNotice } from "../table/useNotice";
import { OpenHands, Scrubber, ViewPicker } from "./Controls";
import { PlayOn } from "./PlayOn";
import { placeIn, queryOf } from "./place";
import { useReplay } from "./useReplay";
import "./replay.css";

/** Safari refuses a page that rewrites its address too often. */
const ADDRESS_MS = 400;

export function Replay({ table, moves, names }: { table: Update; moves: number; names: string[] }) {
  const t = useT();
  const { Secrets } = useGame().module;
  const [place, setPlace] = useState(() =>
    placeIn(location.search, names.length, moves, table.seat),
  );
  const [panel, setPanel] = useState<"share" | "play" | null>(null);
  const [notice, say] = useNotice();
  const { playback, views, settled } = useReplay(table, place, (error) => say(t.error(error)));
  const origin = useSharedOrigin(table.id);
  const address = `/replay/${table.id}${queryOf(place)}`;
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [address]);

  const { frame } = playback;
  const review = useReviewing({ table: table.id, moves, place, frame, go: setPlace });
  if (!frame) return null;
  const close = () => setPanel(null);
  const hands = Secrets && place.open && <OpenHands views={views} Secrets={Secrets} />;
  const onlooker = onlookerAt(frame, names, say, () => say(t("replay.no_moves")), playback.skip);
  return (
    <TableContext.Provider value={onlooker}>
      <TableFrame
        frame={frame}
        log={playback.log}
        notice={notice}
        class="replay"
        boardKey={frame.update.seat}
        marks={review.marks}
        bar={{ title: t("title"), note: t("replay.title"), back: "/me" }}
        buttons={
          <>
            <ViewPicker place={place} hasSecrets={!!Secrets} onChange={setPlace} />
            <IconButton icon="share" label={t("replay.share")} onClick={() => setPanel("share")} />
          </>
        }
        aboveBoard={
          <>
            {hands && (
              <section class="replay-view narrow-only" aria-label={t("replay.hands")}>
                {hands}
              </section>
            )}
            {review.panel("narrow-only")}
          </>
        }
        belowBoard={
          <Scrubber
            at={place.at}
            moves={moves}
            settled={settled && !panel && !review.inSheet}
            onChange={(at) => setPlace({ ...place, at })}
          >
            {review.button}
            <button
              type="button"
              class="button"
              disabled={!frame.update.actors.length}
              onClick={() => setPanel("play")}
            >
              {t("replay.play_on")}
            </button>
          </Scrubber>
        }
        aboveLog={
          <>
            {review.beside}
            {review.panel()}
            {hands}
          </>
        }
      />
      {review.sheet}
      {panel === "play" && <PlayOn position={frame.update} onClose={close} />}
      {panel === "share" && (
        <Sheet title={t("replay.share")} onClose={close}>
          <div class="invite">
            <p>{t("replay.link", { at: place.at })}</p>
            <CopyField label={t("replay.link", { at: place.at })} text={origin + address} />
            <RecordLink table={table.id} class="button" />
          </div>
        </Sheet>
      )}
    </TableContext.Provider>
  );
}

/** A table at which nothing can be done. */
function onlookerAt(
  { update, event }: Frame,
  names: string[],
  say: Table["say"],
  refuse: () => void,
  skip: () => void,
): Table {
  const { seat, seq, actors, chairs } = update;
  return {
    seat,
    seats: seat === null ? [] : [seat],
    names,
    chairs: chairs.map((chair) => ({ ...chair, stand_in: false })),
    actors: event ? [] : actors,
    legal: [],
    turn: `${seat}.${seq}`,
    over: !event && !actors.length,
    sending: false,
    replaying: true,
    move: refuse,
    explain: refuse,
    point: refuse,
    lookFrom: refuse,
    check: noVerdict,
    undo: null,
    hints: null,
    pointer: null,
    say,
    skip,
  };
}

const noVerdict = () => Promise.reject(new Error("A replay takes no moves."));
