/** Which move a finger or an arrow key means. */

import { distance, nearest, type Point } from "../../../kit/camera";
import { LINES, POINTS, STEP } from "./geography";
import type { Shown } from "./shown";

export interface Target extends Point {
  /** Of a point or a line. */
  id: string;
  move: string;
}

export const TARGETS: Record<Shown["phase"], Target[]> = {
  start: POINTS.map(({ id, x, y }) => ({ id, x, y, move: `start ${id}` })),
  build: LINES.map(({ id, x, y }) => ({ id, x, y, move: `build ${id}` })),
};

const THUMB = 26; // pixels by which a tap may miss
const DEAD_ON = STEP / 8;

/** How far from a target a tap can still mean it. */
export const reachAt = (scale: number) => Math.max(STEP, THUMB / scale);

/** The nearest open target, unless the tap is far from all of them or dead on another. */
export function aimedAt(at: Point, scale: number, all: Target[], open: Target[]) {
  const [any, best] = [nearest(at, all), nearest(at, open)];
  if (!any || distance(any, at) > STEP) return undefined;
  const deliberate = distance(any, at) < DEAD_ON && scale * STEP > THUMB;
  return best && distance(best, at) * scale < THUMB && !deliberate ? best : any;
}

/** The next open target in a direction, preferring those straight ahead. */
export function beyond(from: Point, way: Point, open: Target[]): Target | undefined {
  const ahead = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  // Either side of √3, so that left and right keep to a row, and up and down skip none.
  const detour = way.x ? 2 : 1.5;
  const effort = (target: Point) => ahead(target) + detour * aside(target);
  return open.filter((target) => ahead(target) > 1).sort((a, b) => effort(a) - effort(b))[0];
}
