import { useT } from "../../../i18n/texts";
import type { Point } from "../../../kit/camera";
import { LINES, type Line, POINTS, pathOf, placeOf, spot, xy } from "../board/geography";
import { BORDERS, COUNTRY, LAKES, NEIGHBOURS, RIVER_MOUTHS, spots } from "./coast";

/** `share` of the line's length away from `from`, at a right angle to the line. */
function beside(line: Line, from: Point, share: number): Point {
  const [a, b] = [placeOf(line.ends[0]), placeOf(line.ends[1])];
  return { x: from.x + (a.y - b.y) * share, y: from.y + (b.x - a.x) * share };
}

/** The grid's triangles that have sides of this terrain. */
function trianglesOf(terrain: string) {
  const triangles = new Map<string, { centre: Point; sides: Line[] }>();
  for (const line of LINES.filter((each) => each.terrain === terrain)) {
    for (const way of [1, -1]) {
      const centre = beside(line, line, way / Math.sqrt(12));
      const key = `${Math.round(centre.x / 10)} ${Math.round(centre.y / 2)}`;
      triangles.set(key, { centre, sides: [...(triangles.get(key)?.sides ?? []), line] });
    }
  }
  return [...triangles.values()];
}

// A river winds from each line that crosses it to the next, so it lies just where it costs.
const RIVERS = trianglesOf("river")
  .flatMap(({ centre, sides: [first, ...others] }) =>
    (others.length ? others : [centre]).map(
      (end) => `M${xy(first ?? centre)}Q${xy(centre)} ${xy(end)}`,
    ),
  )
  .join("");

const PEAKS = [
  ...LINES.filter((line) => line.terrain === "mountain"),
  ...trianglesOf("mountain")
    .filter(({ sides }) => sides.length > 1)
    .map(({ centre }) => centre),
  ...spots(`1.3,-1.2 .9,-2 .5,-2.9 2.6,-1.2 2.2,-1.9 1.9,-2.7 1.4,-3.6 .9,-4.4 -.2,-4 4.7,12.6 5.1,13.4
    5.5,14.3 5.9,15.2 6.3,16.2`),
];

const stamped = (places: Point[], figure: string) =>
  places.map((place) => `M${xy(place)}${figure}`).join("");

const PINES = spots(`4,-1.7 4.5,-2.3 3.7,-2.9 6,-3.6 6.5,-3 10,-1.9 10.5,-2.5 11,-1.6 13.7,-.7
  14.2,-1.3 14.7,-.4 15,-2.4 15.5,-3 10.4,-4 4.4,-4.8 3.2,-4.2 16.5,-4.6`);
const CACTI = spots("4,12.3 6.4,13.7 7.2,14.8 7.3,17.3");
const WAVES = spots(`-.1,9.3 .7,10.4 0,13.4 1.2,14.4 .2,16 2.6,16.8 9.6,14.9 12.3,14.9 10.6,16.4
  17,5.2 17.3,7 16.8,9.7 15.6,11.7 16.3,14.6 3.8,18.4 15,18.4`);

const SINGLE_LINES = pathOf(LINES.filter(({ cost }) => cost === 1).map(({ id }) => id));
const DOUBLE_LINES = LINES.filter(({ cost }) => cost === 2)
  .flatMap((line) =>
    [0.035, -0.035].map((share) => line.ends.map((end) => beside(line, placeOf(end), share))),
  )
  .map((ends) => `M${ends.map(xy).join("L")}`)
  .join("");

const NAMES = {
  canada: spot(6.6, -1.7),
  mexico: spot(7.2, 16.4),
  gulf: spot(11.1, 13.9),
};

const GROUND = (
  <>
    <path class="shallows wide" d={NEIGHBOURS + COUNTRY} />
    <path class="shallows" d={NEIGHBOURS + COUNTRY} />
    <path class="abroad" d={NEIGHBOURS} />
    <path class="country" d={COUNTRY} />
    <path class="border" d={BORDERS} />
    <path class="lakes" d={LAKES} />
    <path class="waves" d={stamped(WAVES, "q4 4 8 0q4 4 8 0q4 4 8 0")} />
    <path class="pines" d={stamped(PINES, "l5 8h-3l5 8h-6v3h-2v-3h-6l5-8h-3z")} />
    <path class="cacti" d={stamped(CACTI, "v16m0-6q-5 0-5-6m5 4q5 0 5-6")} />
    <path class="foothills" d={stamped(PEAKS, "h0")} />
  </>
);

const RELIEF_AND_GRID = (
  <>
    <path class="rivers" d={RIVERS + RIVER_MOUTHS} />
    <path class="peaks" d={stamped(PEAKS, "m0-8l9 13h-18z")} />
    <path class="shadows" d={stamped(PEAKS, "m0-8l9 13h-7l-3-6z")} />
    <path class="snow" d={stamped(PEAKS, "m0-8l2.8 4l-2-.6l-1.4 1.6l-2.2-1z")} />
    <path class="single" d={SINGLE_LINES} />
    <path class="double" d={DOUBLE_LINES} />
    <path class="points" d={stamped(POINTS, "h0")} />
    <g class="compass" transform={`translate(${xy(spot(0.55, 12))})`}>
      <circle r="15" />
      <path d="M0-26l4 22 22 4-22 4-4 22-4-22-22-4 22-4z" />
      <path class="dark" d="M0-26l4 22L0 0h26L4 4 0 0v26L-4 4 0 0h-26l22-4L0 0z" />
    </g>
  </>
);

/** The printed board: sea, land, rivers and mountains under the grid, with some lines `lit`. */
export function Scenery({ lit = [] }: { lit?: string[] }) {
  const t = useT();
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group of shapes takes no focus
    <g class="transamerica-scenery" aria-hidden="true">
      {GROUND}
      <path class="transamerica-open" d={pathOf(lit)} />
      {RELIEF_AND_GRID}
      {Object.entries(NAMES).map(([name, { x, y }]) => (
        <text key={name} class={name} x={x} y={y}>
          {t(`map.${name}`)}
        </text>
      ))}
    </g>
  );
}
