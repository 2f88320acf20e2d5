import { post } from "../../api/client";
import { ON_DEVICE } from "../../api/host";
import type { Room, Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { useGame } from "../games";
import { KeyReminder } from "../me/Key";
import { ProblemLine } from "../Problem";
import { RecordLink } from "../RecordLink";
import { useAction } from "../requests";
import { go, Link } from "../router";
import { whyClosed } from "./Closed";
import { KeepDeal } from "./KeepDeal";
import { headline, Standings } from "./Standings";
import "./result.css";

export function Result(props: { update: Update; room: Room; onClose(): void }) {
  const t = useT();
  const { seats: mine } = useTable();
  const { Summary } = useGame().module;
  const { id, seats, rematch, view, result, rated } = props.update;
  const { evening, sealed } = props.room;
  const { winners = [] } = result ?? {};
  const isStopped = evening && props.update.closed_because === "host";
  const closing = isStopped ? "club.stopped" : whyClosed(props.update);
  const { busy, error, run } = useAction();

  const playAgain = async () => go(`/t/${(await post<Update>(`/app/tables/${id}/rematch`)).id}`);
  return (
    <Sheet
      title={t(result ? headline(winners, mine) : closing, { winners })}
      onClose={props.onClose}
    >
      <Standings update={props.update} />
      <p class="rematch-news" role="status">
        {rematch && t("result.rematch_open")}
      </p>
      <div class="buttons result-buttons">
        {evening ? (
          <Link class="button primary" href={`/e/${evening}`}>
            {t("club.back")}
          </Link>
        ) : seats.length > 0 ? (
          <button
            type="button"
            class="button primary"
            data-meaning="rematch"
            disabled={busy}
            onClick={() => run(playAgain)}
          >
            {t(rematch ? "result.join_rematch" : "result.rematch")}
          </button>
        ) : (
          rematch && (
            <Link class="button primary" href={`/t/${rematch}`}>
              {t("result.watch_rematch")}
            </Link>
          )
        )}
        {!sealed && (
          <>
            {" "}
            <Link class="button" href={`/replay/${id}?review=true`}>
              {t("review.title")}
            </Link>
            <Link class="button" href={`/replay/${id}`}>
              {t("replay.title")}
            </Link>
          </>
        )}
        <Link class="button" href="/">
          {t("home")}
        </Link>
      </div>
      <ProblemLine error={error} />
      {seats.length > 0 && <KeyReminder />}
      <KeepDeal update={props.update} />
      {Summary && <Summary view={view} />}
      {!ON_DEVICE && <p class="soft">{t(rated ? "table.rated" : "table.unrated")}</p>}
      {sealed ? <p class="soft">{t("club.sealed")}</p> : <RecordLink table={id} />}
    </Sheet>
  );
}
