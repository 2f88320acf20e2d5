/** The board's points and lines, read from the engine's own files, and where they are drawn. */
import lineRows from "../../../../../src/hoitoi/games/transamerica/lines.csv?raw";
import pointRows from "../../../../../src/hoitoi/games/transamerica/points.csv?raw";
import type { Box, Point } from "../../../kit/camera";

/** The length of a line, in the map's units. */
export const STEP = 40;
const ROW = (STEP * Math.sqrt(3)) / 2;

export const BOUNDS: Box = { x: -34, y: -36, width: 754, height: 504 };

export const REGIONS = ["green", "blue", "yellow", "red", "orange"] as const;
export type Region = (typeof REGIONS)[number];

export interface City extends Point {
  id: string;
  region: Region;
}

/** Its `x` and `y` are its middle. */
export interface Line extends Point {
  id: string;
  ends: [string, string];
  cost: number;
  terrain: string;
}

const cells = (csv: string) =>
  csv
    .split(/\r?\n/)
    .filter((row) => row && !row.startsWith("#"))
    .slice(1)
    .map((row) => row.split(","));

/** `across` is in lines from the west, and `row` in rows from the north. */
export const spot = (across: number, row: number): Point => ({ x: across * STEP, y: row * ROW });

/** A point's id is its row's letter and its slanting column's number. */
export function placeOf(point: string): Point {
  const row = point.charCodeAt(0) - "a".charCodeAt(0);
  return spot(Number(point.slice(1)) - row / 2 + 1, row);
}

export const endsOf = (line: string) => line.split("-") as [string, string];

export const middleOf = (places: Point[]): Point => ({
  x: places.reduce((sum, { x }) => sum + x, 0) / places.length,
  y: places.reduce((sum, { y }) => sum + y, 0) / places.length,
});

export const POINTS = cells(pointRows).map(([id = "", , region]) => ({
  id,
  region,
  ...placeOf(id),
}));
export const CITIES = POINTS.filter((point): point is City => Boolean(point.region));

export const LINES: Line[] = cells(lineRows).map(([a = "", b = "", cost, terrain = ""]) => ({
  id: `${a}-${b}`,
  ends: [a, b],
  cost: Number(cost),
  terrain,
  ...middleOf([placeOf(a), placeOf(b)]),
}));

const COSTS = new Map(LINES.map(({ id, cost }) => [id, cost]));
/** As printed on the map: 1, or 2 for a double line. A point has none. */
export const printedCost = (id: string) => COSTS.get(id) ?? 0;

export const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** SVG path data for some lines. */
export const pathOf = (lines: string[]) =>
  lines.map((line) => `M${endsOf(line).map(placeOf).map(xy).join("L")}`).join("");
