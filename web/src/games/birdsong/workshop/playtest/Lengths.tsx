import type { Progress } from "../../../../api/types";
import { useT } from "../../../../i18n/texts";
import { SIDES } from "./Bars";

const [WIDTH, HEIGHT, EDGE] = [300, 90, 12];
const MOST_COLUMNS = 18;
const STEPS = [1, 2, 4, 5, 10, 20, 25, 50, 100, 200, 500];
/** The few longest games would squeeze all the others to one side, and so share the last column. */
const SHOWN = 0.99;

/** How many games fell in each run of `step` turns, for both sides. */
export function columnsOf(sides: Record<string, number>[]): { step: number; columns: number[][] } {
  const all = sides.map((lengths) =>
    Object.entries(lengths).map(([turns, games]) => ({ turns: Number(turns), games })),
  );
  const longest = Math.max(...all.map(longestShown));
  const step = STEPS.find((each) => longest < each * MOST_COLUMNS) ?? longest;
  const last = Math.floor(longest / step);
  const columns = all.map((lengths) => {
    const counts: number[] = Array(last + 1).fill(0);
    for (const { turns, games } of lengths) {
      const at = Math.min(last, Math.floor(turns / step));
      counts[at] = (counts[at] ?? 0) + games;
    }
    return counts;
  });
  return { step, columns };
}

function longestShown(lengths: { turns: number; games: number }[]): number {
  let left = SHOWN * lengths.reduce((sum, { games }) => sum + games, 0);
  for (const { turns, games } of lengths.toSorted((a, b) => a.turns - b.turns)) {
    left -= games;
    if (left <= 0) return turns;
  }
  return 0;
}

export function Lengths({ progress }: { progress: Progress }) {
  const t = useT();
  const { step, columns } = columnsOf(SIDES.map((side) => progress[side].lengths));
  const count = columns[0]?.length ?? 1;
  const [wide, tallest] = [(WIDTH - 2 * EDGE) / count, Math.max(...columns.flat())];
  const labelled = Math.ceil(count / 6);
  return (
    <figure class="workshop-lengths">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + 18}`} aria-hidden="true">
        {SIDES.map((side, nth) =>
          columns[nth]?.map((games, at) => (
            <rect
              key={`${side}${at}`}
              class={side}
              x={EDGE + wide * (at + 0.08 + 0.42 * nth)}
              y={HEIGHT * (1 - games / tallest)}
              width={0.42 * wide}
              height={(HEIGHT * games) / tallest}
            />
          )),
        )}
        <path d={`M${EDGE} ${HEIGHT}H${WIDTH - EDGE}`} />
        {Array.from({ length: Math.ceil(count / labelled) }, (_, nth) => nth * labelled).map(
          (at) => (
            <text key={at} x={EDGE + wide * at} y={HEIGHT + 14}>
              {at * step}
            </text>
          ),
        )}
      </svg>
      <figcaption class="soft">{t("workshop.lengths")}</figcaption>
    </figure>
  );
}
