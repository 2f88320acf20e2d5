import { useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { Sheet } from "../../../kit/Sheet";
import { useTable } from "../../../kit/table";
import { hasPoints } from "../design/words";
import type { View } from "../view";
import { figureOf } from "./scores";

/** Which deal this is, and the way to the scores. */
export function MatchChip({ view }: { view: View }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  const title = t("match.deal", { deal: view.deal, deals: view.deals });
  return (
    <>
      <button type="button" class="birdsong-chip birdsong-match" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <ScoreSheet view={view} />
        </Sheet>
      )}
    </>
  );
}

/** Each seat's score in the finished deals, or in the last one alone, and its total. */
export function ScoreSheet({ view, lastOnly }: { view: View; lastOnly?: boolean }) {
  const t = useT();
  const { names } = useTable();
  const first = lastOnly ? view.results.length - 1 : 0;
  const line = (cell: (scores: number[], deal: number) => string | number) => (
    <ol class="birdsong-deals">
      {view.results.slice(first).map((scores, nth) => (
        <li key={nth}>{cell(scores, first + nth + 1)}</li>
      ))}
    </ol>
  );
  const best = view.results.length ? Math.max(...view.totals) : null;
  return (
    <table class="scores birdsong-scores">
      <caption>{t(hasPoints(view.design) ? "match.by_points" : "match.by_cards")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("match.deals")}</th>
          <th scope="col">{line((_, deal) => deal)}</th>
          <th scope="col">{t("match.total")}</th>
        </tr>
      </thead>
      <tbody>
        {view.totals.map((total, seat) => (
          <tr key={seat} class={classes(total === best && "leading")}>
            <th scope="row">
              <bdi>{names[seat]}</bdi>
            </th>
            <td>{line((scores) => figureOf(scores[seat] ?? 0, view))}</td>
            <td>{figureOf(total, view)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
