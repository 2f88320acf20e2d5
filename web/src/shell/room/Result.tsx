import { post } from "../../api/client";
import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon } from "../../kit/Icon";
import { Sheet } from "../../kit/Sheet";
import { useTable } from "../../kit/table";
import { useGame } from "../games";
import { ProblemLine } from "../Problem";
import { RecordLink } from "../RecordLink";
import { useAction } from "../requests";
import { go, Link } from "../router";
import "./result.css";

export function Result(props: { update: Update; onClose(): void }) {
  const t = useT();
  const { names, seats: mine } = useTable();
  const { Summary, shownScore = (score) => score } = useGame().module;
  const { id, seats, rematch, view, result, places, rated } = props.update;
  const { scores = [], winners = [] } = result ?? {};
  const { busy, error, run } = useAction();

  // Winners lead even where a tie-break, not the score, made them so.
  const standings = scores
    .map((score, seat) => ({ seat, score, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  const playAgain = async () => go(`/t/${(await post<Update>(`/app/tables/${id}/rematch`)).id}`);
  return (
    <Sheet
      title={t(result ? headline(winners, mine) : "refuse.closed", { winners })}
      onClose={props.onClose}
    >
      <ol class="standings">
        {standings.map(({ seat, score, won }) => {
          const shown = shownScore(score);
          return (
            <li key={seat} class={classes(won && "won")}>
              <span class="place">
                {won ? (
                  <Icon name="crown" label={t("result.winner")} />
                ) : winners.length ? (
                  places[seat]
                ) : (
                  ""
                )}
              </span>
              <bdi>{names[seat]}</bdi>
              {shown !== null && <strong>{t("score.shown", { score: shown })}</strong>}
            </li>
          );
        })}
      </ol>
      <p role="status">{rematch && t("result.rematch_open")}</p>
      <div class="buttons result-buttons">
        {seats.length > 0 ? (
          <button
            type="button"
            class="button primary"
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
        <Link class="button" href={`/replay/${id}?review=true`}>
          {t("review.title")}
        </Link>
        <Link class="button" href={`/replay/${id}`}>
          {t("replay.title")}
        </Link>
        <Link class="button" href="/">
          {t("home")}
        </Link>
      </div>
      <ProblemLine error={error} />
      {Summary && <Summary view={view} />}
      <p class="soft">{t(rated ? "table.rated" : "table.unrated")}</p>
      <RecordLink table={id} />
    </Sheet>
  );
}

function headline(winners: number[], mine: number[]): string {
  if (!winners.length) return "result.nobody";
  if (!winners.some((seat) => mine.includes(seat))) return "result.winners";
  return winners.length > 1 ? "result.you_share" : "result.you_win";
}
