import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { useT } from "../../i18n/texts";
import { IconButton } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { TableContext } from "../../kit/table";
import { useGame } from "../games";
import { TopBar } from "../TopBar";
import { Invite } from "./Invite";
import { Announcer, Log } from "./Log";
import { type Frame, Playback } from "./playback";
import { Result } from "./Result";
import { RulesSheet } from "./RulesSheet";
import type { LiveTable } from "./useLiveTable";
import { useTableActions } from "./useTableActions";

interface Props {
  live: LiveTable;
  names: string[];
}

export function Playing({ live, names }: Props) {
  const { facts, module } = useGame();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [playback] = useState(() => new Playback(module, facts.beats, redraw));
  useLayoutEffect(() => {
    for (const update of live.inbox.splice(0)) playback.add(update);
  });
  useEffect(() => () => playback.stop(), [playback]);
  return (
    playback.frame && <Room live={live} names={names} playback={playback} frame={playback.frame} />
  );
}

type Panel = "rules" | "log" | "invite" | "result";

function Room({ live, names, playback, frame }: Props & { playback: Playback; frame: Frame }) {
  const t = useT();
  const { Board, Summary } = useGame().module;
  const { table, notice } = useTableActions(live, frame, names, playback.skip);
  const { update, view, event } = frame;
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = () => setPanel(null);
  useEffect(() => {
    if (table.over) setPanel("result");
  }, [table.over]);

  const history = (
    <>
      {Summary && <Summary view={view} />}
      <Log events={playback.log} />
    </>
  );
  return (
    <TableContext.Provider value={table}>
      <div class="table-room">
        <div class="felt">
          <TopBar
            title={table.seat === null ? t("table.watching", { title: t("title") }) : t("title")}
          >
            {table.over ? (
              <IconButton
                icon="crown"
                label={t("result.title")}
                onClick={() => setPanel("result")}
              />
            ) : (
              <IconButton
                icon="invite"
                label={t("invite.watch")}
                onClick={() => setPanel("invite")}
              />
            )}
            <IconButton icon="book" label={t("rules.heading")} onClick={() => setPanel("rules")} />
            <IconButton
              icon="log"
              class="log-button"
              label={t("log.title")}
              onClick={() => setPanel("log")}
            />
          </TopBar>
          <main class="board" data-seq={event ? undefined : update.seq}>
            <Board view={view} event={event} />
            <Announcer events={playback.log} />
            <p class="toast" role="alert">
              {notice}
            </p>
          </main>
        </div>
        <aside class="history" aria-label={t("log.title")}>
          <h2>{t("log.title")}</h2>
          {history}
        </aside>
      </div>
      {panel === "rules" && <RulesSheet update={update} onClose={close} />}
      {panel === "log" && (
        <Sheet title={t("log.title")} onClose={close}>
          {history}
        </Sheet>
      )}
      {panel === "invite" && (
        <Sheet title={t("invite.watch")} onClose={close}>
          <Invite table={update.id} />
        </Sheet>
      )}
      {panel === "result" && update.result && (
        <Result update={update} result={update.result} onClose={close} />
      )}
    </TableContext.Provider>
  );
}
