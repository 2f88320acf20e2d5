import { useEffect, useState } from "preact/hooks";
import { currentRoute, routeUrl } from "../../api/address";
import { failedWith, OFFLINE } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { ReplayStep, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { type Table, TableContext } from "../../kit/table";
import { CopyField } from "../CopyField";
import { useReviewing } from "../coach/useReviewing";
import { useGame } from "../games";
import { useSharedUrl } from "../invite/Invite";
import { NoticePage } from "../Problem";
import { RecordLink } from "../RecordLink";
import { headline, Standings } from "../room/Standings";
import type { Frame } from "../table/playback";
import { TableFrame } from "../table/TableFrame";
import { useNotice } from "../table/useNotice";
import { wayBackFrom } from "./opening";
import { PlayOn } from "./PlayOn";
import { placeIn, queryOf } from "./place";
import { Scrubber } from "./Scrubber";
import { useReplay } from "./useReplay";
import { OpenHands, ViewPicker } from "./ViewPicker";
import "./replay.css";

/** Safari refuses a page that rewrites its address too often. */
const ADDRESS_MS = 400;

interface Props {
  table: Update;
  steps: ReplayStep[];
  names: string[];
}

export function Replay({ table, steps, names }: Props) {
  const t = useT();
  const { Secrets, Summary } = useGame().module;
  const moves = steps.length - 1;
  const [place, setPlace] = useState(() =>
    placeIn(currentRoute().query, names.length, moves, table.seat),
  );
  const [panel, setPanel] = useState<"share" | "play" | "result" | null>(null);
  const [notice, say] = useNotice();
  const { playback, views, settled, error } = useReplay(table, place, steps);
  const sharedUrl = useSharedUrl(table.id);
  const address = `/replay/${table.id}${queryOf(place)}`;
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", routeUrl(address)), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [address]);

  const { frame } = playback;
  const review = useReviewing({ table: table.id, moves, place, frame, go: setPlace });
  const ended = settled && place.at === moves && !!table.result;
  useEffect(() => {
    if (ended && !review.inSheet) setPanel("result");
  }, [ended]);
  const problem = error
    ? failedWith(error, OFFLINE)
      ? t("table.reconnecting")
      : t.error(error)
    : "";
  if (!frame) return problem ? <NoticePage text={problem} /> : null;
  const winners = table.result?.winners ?? [];
  const close = () => setPanel(null);
  const hands = Secrets && place.open && <OpenHands views={views} Secrets={Secrets} />;
  const onlooker = onlookerAt(frame, names, say, () => say(t("replay.no_moves")), playback.skip);
  return (
    <TableContext.Provider value={onlooker}>
      <TableFrame
        frame={frame}
        log={playback.log}
        notice={problem || notice}
        class="replay"
        boardKey={frame.update.seat}
        marks={review.marks}
        bar={{ title: t("title"), note: t("replay.title"), back: wayBackFrom(table.id) }}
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
            shown={frame.update.seq}
            steps={steps}
            settled={settled && !panel && !review.inSheet}
            onChange={(at) => setPlace({ ...place, at })}
          >
            {review.button}
            <button
              type="button"
              class="button"
              onClick={() => setPanel(frame.update.actors.length ? "play" : "result")}
            >
              {t(frame.update.actors.length ? "replay.play_on" : "result.title")}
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
      {panel === "result" && (
        <Sheet title={t(headline(winners, []), { winners })} onClose={close}>
          <Standings update={table} />
          {Summary && <Summary view={frame.view} />}
        </Sheet>
      )}
      {panel === "share" && (
        <Sheet title={t("replay.share")} onClose={close}>
          <div class="invite">
            {!ON_DEVICE && (
              <>
                <p>{t("replay.link", { at: place.at })}</p>
                <CopyField label={t("replay.link", { at: place.at })} text={sharedUrl(address)} />
              </>
            )}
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
