import type { Size } from "../../../kit/camera";
import { distance, middleOf } from "../../../kit/input/controls";

const GAP = 8;

/** The place on the screen nearest to `subject` that covers least of it and of the `needed`. */
export function clearPlace({ width, height }: Size, subject: DOMRect, needed: DOMRect[]): DOMRect {
  const boxes = [subject, ...needed];
  const middle = middleOf(subject);
  const xs = [
    middle.x - width / 2,
    ...boxes.flatMap(({ left, right }) => [left - GAP - width, right + GAP]),
  ].map((x) => within(x, innerWidth - width));
  const ys = [
    middle.y - height / 2,
    ...boxes.flatMap(({ top, bottom }) => [top - GAP - height, bottom + GAP]),
  ].map((y) => within(y, innerHeight - height));

  const places = xs.flatMap((x) => ys.map((y) => new DOMRect(x, y, width, height)));
  const covered = (place: DOMRect) => needed.reduce((sum, box) => sum + overlap(place, box), 0);
  const cost = (place: DOMRect) =>
    100 * covered(place) + overlap(place, subject) + distance(middleOf(place), middle);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}

const within = (start: number, last: number) => Math.max(GAP, Math.min(start, last - GAP));

const overlap = (a: DOMRect, b: DOMRect) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
