import type { Figure } from "../../../../api/types";
import { useT } from "../../../../i18n/texts";
import { bothOf, type Row, wayOf, written } from "./figures";

export const SIDES = ["baseline", "variant"] as const;
export type Side = (typeof SIDES)[number];

const SIGNS = { up: "▲", down: "▼", level: "≈" };

interface Props {
  rows: Row[];
  /** The value at the right edge. By default, a little over the largest. */
  scale?: number;
  /** A value to measure the bars against, such as a fair share. */
  mark?: number;
}

/** Two bars for each figure, each with a whisker for how far chance could move it. */
export function Bars({ rows, scale, mark }: Props) {
  const t = useT();
  const highs = rows.flatMap((row) => SIDES.map((side) => row[side].high));
  const most = scale ?? 1.05 * Math.max(...highs, mark ?? 0, 0.01);
  const at = (value: number) => `${100 * Math.min(1, Math.max(0, value / most))}%`;
  return (
    <ul class="workshop-bars">
      {rows.map((row) => (
        <li key={row.id}>
          <p>
            <span>{row.name}</span>
            <Verdict figure={row} />
            <span class="unseen">{t("workshop.from_to", bothOf(row))}</span>
          </p>
          {SIDES.map((side) => (
            <div key={side} class={side} aria-hidden="true">
              <span class="workshop-track">
                <span class="workshop-bar" style={{ width: at(row[side].value) }} />
                <span
                  class="workshop-whisker"
                  style={{ left: at(row[side].low), right: at(most - row[side].high) }}
                />
                {mark !== undefined && <span class="workshop-mark" style={{ left: at(mark) }} />}
              </span>
              {written(row[side].value, row.isShare)}
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Verdict({ figure }: { figure: Figure }) {
  const t = useT();
  const way = wayOf(figure);
  return (
    <span class={`workshop-verdict ${way}`}>
      <span aria-hidden="true">{SIGNS[way]} </span>
      {t(`workshop.verdict.${way}`)}
    </span>
  );
}
