import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ON_DEVICE } from "../../api/host";
import type { Update } from "../../api/types";
import { type Translate, useT } from "../../i18n/texts";
import { AttendanceContext } from "../../kit/attendance";
import { IconButton } from "../../kit/Icon";
import { TableContext } from "../../kit/table";
import { useTurnAlert } from "../alerts/useTurnAlert";
import { useWakeLock } from "../alerts/useWakeLock";
import { useHint } from "../coach/useHint";
import { Invite } from "../invite/Invite";
import { BannerButton, Banners } from "../room/Banners";
import { Chat, ChatButton } from "../room/Chat";
import { Lesson } from "../room/Lesson";
import { awaySeats } from "../room/presence";
import { Result } from "../room/Result";
import { TableMenu } from "../room/TableMenu";
import { useBanners } from "../room/useBanners";
import { useIsWide } from "../room/useIsWide";
import { useTableNews } from "../room/useTableNews";
import type { Frame, Playback } from "./playback";
import { TableFrame } from "./TableFrame";
import type { LiveTable } from "./useLiveTable";
import { useTableActions } from "./useTableActions";

interface Props {
  live: LiveTable;
  /** What the board is drawn from. Only on a device that is passed round is it not `live`. */
  source: LiveTable;
  names: string[];
  playback: Playback;
  frame: Frame;
  buttons?: ComponentChildren;
}

/** A game in play, with all that goes on round it. */
export function LiveFrame({ live, source, names, playback, frame, buttons }: Props) {
  const t = useT();
  const screen = live.viewpoint.watch ?? false;
  const { table, notice } = useTableActions(source, frame, names, playback.skip);
  const hint = useHint(frame.update, table);
  const myTurn = useTurnAlert(frame, !screen);
  useTableNews(playback.log, frame.update, table.say);
  useEffect(() => {
    if (live.unseated && !screen && !live.room.may_take_back.length) table.say(t("table.unseated"));
  }, [live.unseated]);
  useWakeLock(screen);
  const banners = useBanners(live);
  const wide = useIsWide();
  const [panel, setPanel] = useState<"menu" | "result" | null>(null);
  const close = () => setPanel(null);
  useEffect(() => {
    if (table.over) setPanel("result");
  }, [table.over]);

  const attendance = {
    away: awaySeats(live),
    deadlines: live.deadlines,
    asksToUndo: live.room.undo?.seat,
  };
  const watching = !screen && !live.latest.seats.length;
  return (
    <TableContext.Provider value={table}>
      <AttendanceContext.Provider value={attendance}>
        <TableFrame
          frame={frame}
          log={playback.log}
          opening={playback.opening}
          notice={notice}
          class={screen ? "big-screen" : undefined}
          boardKey={source.viewpoint.seat}
          marks={hint.marks}
          bar={{
            title: t("title"),
            back: live.room.evening ? `/e/${live.room.evening}` : undefined,
            note: [watching && t("table.watching"), markOf(live.latest, t)]
              .filter(Boolean)
              .join(" · "),
            alert: myTurn ? t("status.my_turn") : undefined,
          }}
          buttons={
            <>
              {!wide && <BannerButton banners={banners} say={table.say} />}
              {/* A lesson may tell of a hand, so it goes when the device is passed on. */}
              <Lesson key={source.viewpoint.seat} frame={frame} />
              {table.over ? (
                <IconButton
                  icon="crown"
                  label={t("result.title")}
                  onClick={() => setPanel("result")}
                />
              ) : (
                buttons
              )}
              {hint.button}
              {!ON_DEVICE && <ChatButton live={live} class="narrow-only" inView={wide} />}
              <IconButton icon="menu" label={t("menu.title")} onClick={() => setPanel("menu")} />
            </>
          }
          aboveBoard={hint.panel("narrow-only")}
          aboveLog={
            <>
              {wide && <Banners banners={banners} />}
              {screen ? (
                <Invite table={live.latest.id} help={t("screen.scan_to_watch")} />
              ) : (
                hint.panel()
              )}
            </>
          }
          belowLog={!ON_DEVICE && <Chat live={live} readOnly={screen} />}
        />
        {panel === "menu" && <TableMenu live={live} onClose={close} />}
        {panel === "result" && <Result update={frame.update} room={live.room} onClose={close} />}
      </AttendanceContext.Provider>
    </TableContext.Provider>
  );
}

function markOf({ from_record, rated }: Update, t: Translate): string | undefined {
  if (from_record) return t("table.mark.from_record");
  return rated || ON_DEVICE ? undefined : t("table.mark.unrated");
}
