import type { Update } from "../../api/types";
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { Icon } from "../../kit/Icon";
import { useTable } from "../../kit/table";
import { useGame } from "../games";
import "./result.css";

/** Everyone's place and score at the end of a game. */
export function Standings({ update: { result, places, view } }: { update: Update }) {
  const t = useT();
  const { names } = useTable();
  const { shownScore = (score: number) => score } = useGame().module;
  const { scores = [], winners = [] } = result ?? {};
  // Winners lead even where a tie-break, not the score, made them so.
  const standings = scores
    .map((score, seat) => ({ seat, score, won: winners.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return (
    <ol class="standings">
      {standings.map(({ seat, score, won }) => {
        const shown = shownScore(score, view, t);
        const words = typeof shown === "number" ? t("score.shown", { score: shown }) : shown;
        return (
          <li key={seat} class={classes(won && "won")}>
            <span class="place">
              {won && <Icon name="crown" label={t("result.winner")} />}
              {!won && winners.length > 0 && places[seat]}
            </span>
            <bdi>{names[seat]}</bdi>
            {words !== null && <strong>{words}</strong>}
          </li>
        );
      })}
    </ol>
  );
}

/** The key of the text that says who won, to a player who holds the seats `mine`. */
export function headline(winners: number[], mine: number[]): string {
  if (!winners.length) return "result.nobody";
  if (!winners.some((seat) => mine.includes(seat))) return "result.winners";
  return winners.length > 1 ? "result.you_share" : "result.you_win";
}
