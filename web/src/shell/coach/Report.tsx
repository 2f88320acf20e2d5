import type { Mistake, Review } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import { useGame } from "../games";
import { ProblemLine } from "../Problem";
import type { Place } from "../replay/place";
import { inWords } from "./Advice";
import { Graph } from "./Graph";
import "./report.css";

interface Props {
  review: Review | null;
  error: unknown;
  place: Place;
  moves: number;
  onSeat(seat: number): void;
  onPick(at: number): void;
}

/** The graph, and the costliest decisions of the seat from which the replay is seen. */
export function Report({ review, error, place, moves, onSeat, onPick }: Props) {
  const t = useT();
  const { names } = useTable();
  const { seat, at } = place;
  const progress = review?.progress ?? 0;
  return (
    <div class="report">
      <ProblemLine error={error} />
      {progress < 1 && (
        <label class="report-progress">
          {t("review.working", { percent: Math.floor(progress * 100) })}
          <progress value={progress} />
        </label>
      )}
      {review && <Graph review={review} seat={seat} at={at} moves={moves} onPick={onPick} />}
      <label class="report-whose">
        <b>{t("review.whose")}</b>
        <select
          class="input"
          value={seat ?? ""}
          onChange={({ currentTarget }) => onSeat(Number(currentTarget.value))}
        >
          {seat === null && <option value="">{t("review.choose")}</option>}
          {names.map((name, each) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {review && seat !== null && (
        <>
          <ol class="mistakes">
            {review.mistakes.map((mistake, index) => (
              <li key={mistake.at}>
                <MistakeButton {...{ mistake, index, onPick }} current={mistake.at === at} />
              </li>
            ))}
          </ol>
          <p role="status">{progress === 1 && <Verdict review={review} />}</p>
        </>
      )}
      <p class="soft">{t("review.help")}</p>
    </div>
  );
}

interface MistakeProps {
  mistake: Mistake;
  index: number;
  current: boolean;
  onPick(at: number): void;
}

function MistakeButton({ mistake, index, current, onPick }: MistakeProps) {
  const t = useT();
  const { module } = useGame();
  const { at, view, played, better } = mistake;
  return (
    <button type="button" aria-current={current} onClick={() => onPick(at)}>
      <span class="mistake-rank">{index + 1}</span>
      <span>
        <b>{inWords(played, view, module, t).name}</b>
        <span>{t("review.better", { name: inWords(better, view, module, t).name })}</span>
      </span>
      <span class="mistake-cost">
        <b>−{((better.chance - played.chance) * 100).toFixed(1)}%</b>
        <small>{t("review.move", { number: at })}</small>
      </span>
    </button>
  );
}

function Verdict({ review }: { review: Review }) {
  const t = useT();
  const { judged, unjudged, clear_mistakes: count, mistakes } = review;
  const found = count > mistakes.length ? "review.many" : count ? "review.some" : "review.none";
  return (
    <>
      {t(judged ? found : "review.no_decisions", { judged, count, shown: mistakes.length })}{" "}
      {unjudged > 0 && t("review.unjudged", { unjudged })}
    </>
  );
}
