import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../api/stored";
import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon, IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { LiveFrame } from "../table/LiveFrame";
import { type LiveTable, useLiveTable } from "../table/useLiveTable";
import { usePlayback } from "../table/usePlayback";
import { TakeBack } from "./TakeBack";

const TOGETHER = "asked_together";

/** The device's own seats that the game is waiting for. */
const dueHere = ({ actors, seats, chairs }: Update) =>
  actors.filter((seat) => seats.includes(seat) && !chairs[seat]?.stand_in);

/**
 * One device for several people. It shows the public table, so that all can watch what a move does.
 * A hand comes over a connection of its own, which lasts only while its owner holds the device.
 */
export function SharedDevice({ live, names }: { live: LiveTable; names: string[] }) {
  const t = useT();
  const { id } = live.latest;
  live.inbox.length = 0; // these updates follow the turn from hand to hand, and are never drawn
  const [holder, setHolder] = useState<number | null>(null);
  const open = useLiveTable(id, { watch: true }).live;
  const own = useLiveTable(holder === null ? null : id, { seat: holder ?? undefined }).live;
  const openPlayback = usePlayback(open?.inbox);
  const ownPlayback = usePlayback(own?.inbox);

  const together = useAskedTogether(live.latest);
  const done = useIsDone(own?.latest, together.current);
  const [putDownAt, setPutDownAt] = useState(0);
  const [asked, setAsked] = useState(false);
  const [dismissed, setDismissed] = useState<string | null>(null);
  useEffect(() => {
    if (!done) return;
    together.current = together.current.filter((seat) => seat !== holder);
    setPutDownAt(own?.latest.seq ?? 0);
    setHolder(null);
  }, [done]);

  // Whoever is asked about an undo takes the device, and so no hand may be open.
  const asksHere = live.room.undo?.waiting_for.find((seat) => live.latest.seats.includes(seat));
  useEffect(() => {
    if (asksHere !== undefined && asksHere !== holder) setHolder(null);
  }, [asksHere]);

  const holding = own && ownPlayback.frame && own.viewpoint.seat === holder && !done;
  const [source, playback] = holding ? [own, ownPlayback] : [open, openPlayback];
  const { frame } = playback;
  if (!source || !frame) return null;

  const due = dueHere(frame.update);
  const moment = `${putDownAt} ${due}`;
  const settled = !frame.event && frame.update.seq >= putDownAt;
  const passing = settled && due.length > 0 && dismissed !== moment && asksHere === undefined;
  const covered = holder === null && (asked || passing);
  const pickUp = (seat: number) => {
    setAsked(false);
    setDismissed(null);
    setHolder(seat);
  };
  const dismiss = () => {
    setAsked(false);
    setDismissed(moment);
  };
  return (
    <>
      <LiveFrame
        live={live}
        source={source}
        names={names}
        playback={playback}
        frame={frame}
        buttons={
          <IconButton
            icon="eye"
            class={classes(!holding && due.length > 0 && "beckoning")}
            label={t(holding ? "pass.hide" : "pass.show")}
            onClick={() => (holding ? setHolder(null) : setAsked(true))}
          />
        }
      />
      {covered && (
        <Cover
          live={live}
          next={due[0]}
          onSeat={pickUp}
          onUndo={() => setAsked(false)}
          onClose={dismiss}
        />
      )}
    </>
  );
}

/** The seats that were asked at the same time, and have yet to answer. It outlasts a reload. */
function useAskedTogether(update: Update) {
  const [before] = useState(() => recall<Record<string, number[]>>(TOGETHER)?.[update.id] ?? []);
  const together = useRef(before);
  const asking = dueHere(update);
  together.current =
    asking.length > 1 ? asking : together.current.filter((seat) => asking.includes(seat));
  useLayoutEffect(() => {
    const { [update.id]: _, ...others } = recall<Record<string, number[]>>(TOGETHER) ?? {};
    const seats = together.current;
    remember(TOGETHER, seats.length ? { ...others, [update.id]: seats } : others);
  }, [together.current.join()]);
  return together;
}

/**
 * Whether the holder's part is over: their decision has passed, and the next is not theirs alone.
 * After a decision made `together` it is over in any case, as everyone wants to see the outcome.
 */
function useIsDone(update: Update | undefined, together: number[]): boolean {
  const since = useRef<{ turn: string | null; awaited: boolean } | null>(null);
  if (!update || update.seat === null) {
    since.current = null;
    return false;
  }
  const due = dueHere(update);
  const awaited = due.includes(update.seat);
  since.current ??= { turn: update.turn, awaited };
  since.current.awaited ||= awaited;
  if (update.status === "over") return true;
  if (update.turn === since.current.turn) return false;
  if (together.includes(update.seat)) return true;
  return due.some((seat) => seat !== update.seat) || (since.current.awaited && !awaited);
}

interface CoverProps {
  live: LiveTable;
  next: number | undefined;
  onSeat(seat: number): void;
  onUndo(): void;
  onClose(): void;
}

function Cover({ live, next, onSeat, onUndo, onClose }: CoverProps) {
  const t = useT();
  return (
    <Sheet
      title={next === undefined ? t("pass.show") : t("pass.to", { seat: next })}
      onClose={onClose}
    >
      <div class="hand-cover">
        {next !== undefined && (
          <button type="button" class="hand-flap" onClick={() => onSeat(next)}>
            <Icon name="eye" />
            {t("pass.it_is_me", { seat: next })}
          </button>
        )}
        <div class="buttons named">
          {live.latest.seats
            .filter((seat) => seat !== next)
            .map((seat) => (
              <button key={seat} type="button" class="button" onClick={() => onSeat(seat)}>
                {t("pass.other", { seat })}
              </button>
            ))}
          <TakeBack live={live} onDone={onUndo} />
        </div>
      </div>
    </Sheet>
  );
}
