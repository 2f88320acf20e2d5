import type { Review } from "../../api/types";
import { useT } from "../../i18n/texts";
import { useTable } from "../../kit/table";
import { percent } from "./Advice";

const [WIDTH, HEIGHT] = [320, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 10, 114];
const FINGER_PX = 22;
const COLOURS = 5;
// So that colour is not the only cue.
const DASHES = ["none", "5 3", "1.5 3", "8 3 2 3"];

interface Props {
  review: Review;
  /** The seat whose side stands out. */
  seat: number | null;
  at: number;
  moves: number;
  onPick(at: number): void;
}

/** Each side's chance of winning through the game. A tap opens the replay there. */
export function Graph({ review: { teams, points, mistakes }, seat, at, moves, onPick }: Props) {
  const t = useT();
  const { names } = useTable();
  const x = (move: number) => LEFT + ((RIGHT - LEFT) * move) / Math.max(1, moves);
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * chance;
  const sides = [...new Set(teams)].map((team, index) => ({
    name: t.list(names.filter((_, each) => teams[each] === team)),
    own: team === teams[seat ?? -1],
    chances: points.map(({ chances }) => chances[teams.indexOf(team)] ?? 0),
    stroke: {
      stroke: `var(--side-${index % COLOURS})`,
      "stroke-dasharray": DASHES[team === teams[seat ?? -1] ? 0 : index % DASHES.length],
    },
  }));
  const lineOf = (chances: number[]) =>
    chances.map((chance, index) => `${x(points[index]?.at ?? 0)},${y(chance)}`).join(" ");
  const own = sides.find((side) => side.own);
  const told = sides.map(({ name, chances }) =>
    t("review.line", { name, chances: sampled(chances).map((chance) => percent(chance)) }),
  );
  const spots = mistakes.flatMap(({ at }, index) => {
    const chance = heightAt(points, at, seat ?? 0);
    return chance === null ? [] : [{ at, rank: index + 1, x: x(at), y: y(chance) }];
  });
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const scale = box.width / WIDTH;
    const tap = new DOMPoint((clientX - box.x) / scale, (clientY - box.y) / scale);
    const gap = (spot: { x: number; y: number }) => Math.hypot(spot.x - tap.x, spot.y - tap.y);
    const [nearest] = spots.toSorted((a, b) => gap(a) - gap(b));
    const share = Math.min(1, Math.max(0, (tap.x - LEFT) / (RIGHT - LEFT)));
    onPick(nearest && gap(nearest) * scale <= FINGER_PX ? nearest.at : Math.round(moves * share));
  };
  return (
    <figure class="graph">
      <figcaption>{t("review.chances")}</figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider does the same by key */}
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        data-control
        aria-label={told.join(" ")}
        onClick={pick}
      >
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="graph-rule" d={`M${LEFT} ${y(chance)}H${RIGHT}`} />
            <text x={LEFT - 4} y={y(chance) + 3.5} text-anchor="end">
              {chance * 100}%
            </text>
          </g>
        ))}
        <text x={RIGHT} y={HEIGHT - 3} text-anchor="end">
          {t("review.move", { number: moves })}
        </text>
        {own && points.length > 0 && (
          <polygon
            class="graph-area"
            fill={own.stroke.stroke}
            points={`${LEFT},${BOTTOM} ${lineOf(own.chances)} ${x(points.at(-1)?.at ?? 0)},${BOTTOM}`}
          />
        )}
        {sides
          .toSorted((a, b) => +a.own - +b.own)
          .map(({ name, own, chances, stroke }) => (
            <polyline key={name} class={own ? "own" : ""} points={lineOf(chances)} {...stroke} />
          ))}
        <path class="graph-cursor" d={`M${x(at)} ${TOP - 6}V${BOTTOM + 4}`} />
        {/* The costliest is drawn last, so that no other covers it. */}
        {spots.toReversed().map((spot) => (
          <g key={spot.at} class="graph-mistake" transform={`translate(${spot.x} ${spot.y})`}>
            <circle r="7" />
            <text y="3.5">{spot.rank}</text>
          </g>
        ))}
      </svg>
      <ul class="graph-key">
        {sides.map(({ name, own, stroke }) => (
          <li key={name}>
            <svg viewBox="0 0 22 8" aria-hidden="true">
              <polyline class={own ? "own" : ""} points="1,4 21,4" {...stroke} />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** Few enough to be read out. */
const sampled = (chances: number[]) =>
  chances.filter((_, index) => index % 8 === 0 || index === chances.length - 1);

/** Where a seat's line passes; null if it has not been drawn that far. */
function heightAt(points: Review["points"], at: number, seat: number): number | null {
  const before = points.findLast((point) => point.at <= at);
  const after = points.find((point) => point.at >= at);
  if (!before || !after) return null;
  const [from = 0, to = 0] = [before.chances[seat], after.chances[seat]];
  return from + ((to - from) * (at - before.at)) / (after.at - before.at || 1);
}
