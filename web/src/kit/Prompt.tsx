import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Happening } from "../api/types";
import { useT } from "../i18n/texts";
import { useAttendance } from "./attendance";
import { Clock } from "./Clock";
import { classes } from "./classes";
import { IconButton } from "./Icon";
import { MarkWithoutPiece } from "./Mark";
import { useTable } from "./table";
import "./prompt.css";

interface Props {
  event: Happening | null;
  /** In place of the event's line in the log. */
  caption?: string;
  /** What is asked of this player. Without it, the prompt says who the table is waiting for. */
  ask?: string | null;
  /** Keeps the buttons up while an event is shown, for a player who taps ahead. */
  steady?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** The one line that says what is happening, whose turn it is, and what is asked. */
export function Prompt({ event, caption, ask, steady, children }: Props) {
  const t = useT();
  const { actors, over, replaying, seat, sending, skip, undo } = useTable();
  const deadline = useAttendance().deadlines[seat ?? -1];
  const hadUndo = useRef(false);
  if (!event && !sending) hadUndo.current = undo !== null;
  const waiting = actors.length > 3 ? "table.waiting_many" : "table.waiting_for";
  const others = t(waiting, { seats: actors, count: actors.length });
  const idle = over ? t("table.over") : sending ? t("table.sending") : others;
  return (
    <div class={classes("prompt", !event && ask && "asking", sending && !ask && "sending")}>
      {deadline && !event && <Clock deadline={deadline} />}
      {/* The table reads events out by itself. */}
      <p role="status" aria-live={event ? "off" : "polite"}>
        {event ? (caption ?? t(`event.${event.id}`, event.args)) : (ask ?? idle)}
      </p>
      {replaying && <MarkWithoutPiece />}
      <div class="prompt-actions">
        {event && <IconButton icon="skip" label={t("table.skip")} keys="." onClick={skip} />}
        {(undo || (steady && hadUndo.current)) && (
          <IconButton
            icon="undo"
            label={t("table.undo")}
            keys="U"
            disabled={!undo}
            onClick={() => undo?.()}
          />
        )}
        {(steady || !event) && children}
      </div>
    </div>
  );
}
