import { useT } from "../../../i18n/texts";
import type { Shown } from "../board/shown";

const [LEFT, RIGHT, TOP, BOTTOM] = [26, 310, 8, 124];
// A shape for each seat, so that colour is not the only cue.
const MARKS = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-4-4h8v8h-8z",
  "m0-5l5 9h-10z",
  "m0-5l5 5-5 5-5-5z",
  "m0 5l5-9h-10z",
  "m-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z",
];

export function Mark({ seat, x, y }: { seat: number; x: number; y: number }) {
  return <path d={`M${x} ${y}${MARKS[seat]}`} fill={`var(--seat-${seat})`} />;
}

/** Each seat's points after each of its turns. The last point is the score as it stands. */
export function PointsChart({ view }: { view: Shown }) {
  const t = useT();
  const lines = view.seats.map(({ points }, seat) => {
    const own = view.history.filter((_, turn) => turn % view.players === seat);
    return [view.starting_points, ...own.slice(0, -1), points];
  });
  const turns = Math.max(...lines.map((line) => line.length - 1));
  const [low, high] = [Math.min(0, ...lines.flat()), Math.max(10, ...lines.flat())];
  const x = (turn: number) => LEFT + ((RIGHT - LEFT) * turn) / turns;
  const y = (points: number) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);
  const told = lines.map((points, seat) => t("chart.line", { seat, points: points.slice(1) }));
  return (
    <figure class="dominion-chart">
      <figcaption class="soft">{t("chart")}</figcaption>
      <svg viewBox="0 0 320 142" role="img" aria-label={told.join(" ")}>
        {ticks(low, high).map((points) => (
          <g key={points}>
            <path d={`M${LEFT} ${y(points)}H${RIGHT}`} stroke="var(--line)" />
            <text x={LEFT - 5} y={y(points) + 4} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        {ticks(1, turns).map((turn) => (
          <text key={turn} x={x(turn)} y={BOTTOM + 15} text-anchor="middle">
            {turn}
          </text>
        ))}
        {lines.map((line, seat) => (
          <g key={seat}>
            <polyline
              points={line.map((points, turn) => `${x(turn)},${y(points)}`).join(" ")}
              stroke={`var(--seat-${seat})`}
            />
            <Mark seat={seat} x={x(line.length - 1)} y={y(line.at(-1) ?? 0)} />
          </g>
        ))}
      </svg>
    </figure>
  );
}

function ticks(low: number, high: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((each) => (high - low) / each <= 6) ?? 100;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => (first + n) * step);
}
