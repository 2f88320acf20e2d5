import { useEffect, useRef } from "preact/hooks";
import { distance, type Point } from "./camera";

const TAP_SLOP = 9; // pixels that a finger may wander and still tap
const THUMB = 16; // pixels between the two halves of a double tap
const DOUBLE_TAP_MS = 450;

/** Pixels are measured from the middle of the map's screen. */
interface Gestures {
  drag(from: Point, to: Point, factor: number): void;
  tap(pixel: Point): void;
  /** In place of a second `tap`. */
  doubleTap(pixel: Point): void;
  hover(pixel: Point | null): void;
}

function pixelAt(event: MouseEvent): Point {
  const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 };
}

const midway = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns what fingers and a mouse do on a map into gestures. */
export function useMapGestures({ drag, tap, doubleTap, hover }: Gestures) {
  const fingers = useRef(new Map<number, Point>()).current;
  const touch = useRef<"tap" | "second tap" | "drag">("tap");
  const lastTap = useRef<{ pixel: Point; at: number } | null>(null);
  const waiting = useRef(0);
  useEffect(() => () => clearTimeout(waiting.current), []);

  const follows = (event: PointerEvent) =>
    lastTap.current !== null &&
    event.timeStamp - lastTap.current.at < DOUBLE_TAP_MS &&
    distance(lastTap.current.pixel, pixelAt(event)) <= THUMB;
  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return; // a menu would swallow the button's release
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, pixelAt(event));
      touch.current = fingers.size > 1 ? "drag" : follows(event) ? "second tap" : "tap";
      clearTimeout(waiting.current);
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), pixelAt(event)];
      const dragging = touch.current === "drag";
      if (event.pointerType === "mouse") hover(from && dragging ? null : to);
      if (!from || (!dragging && distance(from, to) < TAP_SLOP)) return;
      touch.current = "drag";
      // No sooner, or a click would not say which `MapTarget` it is on.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      fingers.set(event.pointerId, to);
      if (!other) drag(from, to, 1);
      else
        drag(
          midway(from, other),
          midway(to, other),
          distance(to, other) / distance(from, other) || 1,
        );
    },
    onPointerUp(event: PointerEvent) {
      if (!fingers.delete(event.pointerId)) return;
      const pixel = pixelAt(event);
      lastTap.current = touch.current === "drag" ? null : { pixel, at: event.timeStamp };
      // Not at its click, which the guard on taps may well hold back.
      if (touch.current === "second tap") doubleTap(pixel);
    },
    onPointerCancel: (event: PointerEvent) => fingers.delete(event.pointerId),
    onPointerLeave(event: PointerEvent) {
      fingers.delete(event.pointerId);
      hover(null);
    },
    // A click, not the finger's lifting: a dialog that the tap opens would get the click.
    onClick(event: MouseEvent) {
      if (touch.current === "tap") tap(pixelAt(event));
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      // Some mice count in lines, and a touchpad's pinch comes as small steps with Ctrl.
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      drag(pixelAt(event), pixelAt(event), Math.exp(-pixels / 400));
    },
  };
  const unlessDoubled = (act: () => void) => {
    waiting.current = setTimeout(act, DOUBLE_TAP_MS);
  };
  return { handlers, unlessDoubled };
}
