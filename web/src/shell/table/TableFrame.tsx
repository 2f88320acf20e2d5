import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Happening, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { IconButton } from "../../kit/Icon";
import { type Marking, MarksContext } from "../../kit/Mark";
import { Sheet } from "../../kit/Sheet";
import { useGame } from "../games";
import { TopBar } from "../TopBar";
import { Announcer, Log } from "./Log";
import type { Frame } from "./playback";
import { RulesSheet } from "./RulesSheet";
import "./table.css";

interface Props {
  frame: Frame;
  log: Happening[];
  /** At a live table, the update with which the `log` began. */
  opening?: Update;
  notice: string;
  bar: { title: string; note?: string; alert?: string; back?: string };
  class?: string;
  /** The board forgets what was selected when this changes. */
  boardKey?: unknown;
  marks: Map<string, Marking>;
  buttons: ComponentChildren;
  aboveBoard?: ComponentChildren;
  belowBoard?: ComponentChildren;
  /** These two are seen only on a wide screen. */
  aboveLog?: ComponentChildren;
  belowLog?: ComponentChildren;
}

/** A board on its felt, with the rules and the log: all that a live table and a replay share. */
export function TableFrame(props: Props) {
  const t = useT();
  const { Board, Summary } = useGame().module;
  const { update, view, event } = props.frame;
  const [panel, setPanel] = useState<"rules" | "log" | null>(null);
  const close = () => setPanel(null);
  const history = (
    <>
      {Summary && <Summary view={view} />}
      <Log events={props.log} opening={props.opening} />
    </>
  );
  return (
    <>
      <div class={classes("table-room", props.class)}>
        <div class="felt">
          <TopBar {...props.bar}>
            {props.buttons}
            <IconButton icon="book" label={t("rules.heading")} onClick={() => setPanel("rules")} />
            <IconButton
              icon="log"
              class="narrow-only"
              label={t("log.title")}
              onClick={() => setPanel("log")}
            />
          </TopBar>
          {props.aboveBoard}
          <main class="board" data-seq={event ? undefined : update.seq}>
            <MarksContext.Provider value={props.marks}>
              <Board key={props.boardKey} view={view} event={event} />
            </MarksContext.Provider>
            <Announcer key={`log ${props.boardKey}`} events={props.log} />
            <p class="toast" role="alert">
              {props.notice}
            </p>
          </main>
          {props.belowBoard}
        </div>
        <aside class="beside" aria-label={t("log.title")}>
          {props.aboveLog}
          <div class="history">
            <h2>{t("log.title")}</h2>
            {history}
          </div>
          {props.belowLog}
        </aside>
      </div>
      {panel === "rules" && <RulesSheet update={update} onClose={close} />}
      {panel === "log" && (
        <Sheet title={t("log.title")} onClose={close}>
          {history}
        </Sheet>
      )}
    </>
  );
}
