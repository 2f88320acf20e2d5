/** What lies on the map's lines. */
import { classes } from "../../../kit/classes";
import { endsOf, middleOf, pathOf, placeOf, xy } from "./geography";
import { sumOf } from "./shown";

interface Props {
  tracks: string[];
  /** The points of the network that stands out. */
  network?: Set<string>;
  /** Who laid each track. The latest turn of each seat is drawn in its colour. */
  builders?: number[];
}

export function Track({ tracks, network, builders = [] }: Props) {
  const all = pathOf(tracks);
  const mine = pathOf(tracks.filter((line) => network?.has(endsOf(line)[0])));
  const first = startOfLatestTurns(builders);
  return (
    <g class="transamerica-track">
      <path class="glow-edge" d={mine} />
      <path class="glow" d={mine} />
      <path class="bed" d={all} />
      <path class="sleepers" d={all} />
      {builders.slice(first).map((seat, index) => {
        const line = tracks[first + index] ?? "";
        return (
          <g key={line} class={`latest transamerica-seat-${seat}`} data-line={line}>
            <path class="bed" d={pathOf([line])} />
            <path class="paint" d={pathOf([line])} />
            <path class="sleepers" d={pathOf([line])} />
          </g>
        );
      })}
    </g>
  );
}

/** Goes back a turn at a time until a seat comes round again. */
function startOfLatestTurns(builders: number[]): number {
  const earlier = (seat: number, index: number) =>
    seat !== builders[index + 1] && builders.includes(seat, index + 1);
  return builders.findLastIndex(earlier) + 1;
}

/** The track that a seat pays for, with the cost so far on each piece if `costs` are given. */
export function Missing({
  seat,
  lines,
  costs,
}: {
  seat: number;
  lines: string[];
  costs?: number[];
}) {
  return (
    <g class={`transamerica-missing transamerica-seat-${seat}`}>
      <path class="halo" d={pathOf(lines)} />
      {lines.map((line) => (
        <g key={line} data-line={line}>
          <path class="edge" d={pathOf([line])} />
          <path class="paint" d={pathOf([line])} />
        </g>
      ))}
      {costs &&
        lines.map((line, index) => (
          <g key={line} transform={`translate(${xy(middleOf(endsOf(line).map(placeOf)))})`}>
            <g class={classes("tally", costs[index] === 2 && "double")}>
              <circle r="8.5" />
              <text y="4">{sumOf(costs.slice(0, index + 1))}</text>
            </g>
          </g>
        ))}
    </g>
  );
}
