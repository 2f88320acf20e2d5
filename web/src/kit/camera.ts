/** Where a map is looked at from. Plain geometry, in the map's own units. */

export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const nearest = <T extends Point>(to: Point, among: T[]): T | undefined =>
  among.reduce<T | undefined>(
    (best, each) => (best && distance(best, to) <= distance(each, to) ? best : each),
    undefined,
  );

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The point in the middle of the screen, and the pixels that one unit takes. */
export type Camera = Point & { scale: number };

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export function fittedTo(box: Box, screen: Size): Camera {
  return {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    scale: Math.min(screen.width / box.width, screen.height / box.height),
  };
}

/** The nearest camera that keeps the map on the screen. */
export function confined(camera: Camera, map: Box, screen: Size, closest: number): Camera {
  const whole = fittedTo(map, screen);
  const scale = clamp(camera.scale, whole.scale, Math.max(closest, whole.scale));
  const slackX = Math.max(0, map.width - screen.width / scale) / 2;
  const slackY = Math.max(0, map.height - screen.height / scale) / 2;
  return {
    x: clamp(camera.x, whole.x - slackX, whole.x + slackX),
    y: clamp(camera.y, whole.y - slackY, whole.y + slackY),
    scale,
  };
}

/** The place on the map under `pixel`, which is measured from the middle of the screen. */
export const placeAt = (camera: Camera, pixel: Point): Point => ({
  x: camera.x + pixel.x / camera.scale,
  y: camera.y + pixel.y / camera.scale,
});

/** The reverse of `placeAt`. */
export const pixelOf = (camera: Camera, place: Point): Point => ({
  x: (place.x - camera.x) * camera.scale,
  y: (place.y - camera.y) * camera.scale,
});

const CLEAR_OF_BUTTONS = 64; // pixels

/** The nearest camera that has the place in the middle two thirds of the screen, and in the clear. */
export function revealing(camera: Camera, place: Point, screen: Size): Camera {
  const slack = (pixels: number) =>
    clamp(pixels / 2 - CLEAR_OF_BUTTONS, 0, pixels / 3) / camera.scale;
  const [x, y] = [slack(screen.width), slack(screen.height)];
  return {
    x: clamp(camera.x, place.x - x, place.x + x),
    y: clamp(camera.y, place.y - y, place.y + y),
    scale: camera.scale,
  };
}

/** Zoomed by `factor`, with what was under the pixel `from` now under the pixel `to`. */
export function dragged(camera: Camera, from: Point, to: Point, factor: number): Camera {
  const held = placeAt(camera, from);
  const scale = camera.scale * factor;
  return { x: held.x - to.x / scale, y: held.y - to.y / scale, scale };
}

export function interpolated(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: mix(from.scale, to.scale) };
}
