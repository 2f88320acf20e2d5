import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useT } from "../i18n/texts";
import {
  type Box,
  between,
  type Camera,
  confined,
  dragged,
  type Point,
  type Size,
  showing,
  under,
} from "./camera";
import { IconButton } from "./Icon";
import { prefersStillness } from "./Stage";
import "./map-view.css";

const MIDDLE = { x: 0, y: 0 };
const TAP_SLOP = 9; // pixels that a finger may wander and still tap
const FLIGHT_MS = 400;

interface Props {
  label: string;
  /** The whole map, in its own units. */
  bounds: Box;
  /** The most pixels that one unit may take. */
  closest: number;
  /** The camera flies here whenever these numbers change. */
  focus?: Box | null;
  /** `scale` is the pixels that a unit takes now, for snapping to what is near the finger. */
  onTap?(at: Point, scale: number): void;
  /** SVG. The CSS variable `--px` is one screen pixel, for labels that keep their size. */
  children: ComponentChildren;
}

/** A map that fills its positioned parent, with drag, pinch, wheel and buttons. */
export function MapView({ label, bounds, closest, focus, onTap, children }: Props) {
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const screen = useSize(frame);
  const [wanted, setWanted] = useState<Camera | null>(null);
  const confine = (camera: Camera | null) =>
    confined(camera ?? showing(focus ?? bounds, screen), bounds, screen, closest);
  const camera = confine(wanted);

  const flight = useRef(0);
  const flyTo = (target: Camera) => {
    const [to, start] = [confine(target), performance.now()];
    const step = () => {
      const share = prefersStillness() ? 1 : Math.min(1, (performance.now() - start) / FLIGHT_MS);
      setWanted(between(camera, to, share * (2 - share)));
      if (share < 1) flight.current = requestAnimationFrame(step);
    };
    cancelAnimationFrame(flight.current);
    step();
  };
  const measured = screen.width > 1;
  useEffect(() => {
    if (focus && measured) flyTo(showing(focus, screen));
  }, [measured, focus?.x, focus?.y, focus?.width, focus?.height]);
  useEffect(() => () => cancelAnimationFrame(flight.current), []);

  const drag = (from: Point, to: Point, factor: number) => {
    cancelAnimationFrame(flight.current);
    setWanted((old) => {
      const now = confine(old);
      const allowed = confine({ ...now, scale: now.scale * factor }).scale / now.scale;
      return confine(dragged(now, from, to, allowed));
    });
  };
  const gestures = useGestures(drag, (pixel) => onTap?.(under(camera, pixel), camera.scale));
  const zoom = (factor: number) => flyTo(dragged(camera, MIDDLE, MIDDLE, factor));

  const [width, height] = [screen.width / camera.scale, screen.height / camera.scale];
  return (
    <div class="map-view" ref={frame}>
      {/* biome-ignore lint/a11y/useSemanticElements: an SVG cannot be a fieldset */}
      <svg
        role="group"
        aria-label={label}
        viewBox={`${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`}
        style={{ "--px": `${1 / camera.scale}px` }}
        {...gestures}
      >
        {measured && children}
      </svg>
      <div class="map-buttons">
        <IconButton icon="plus" label={t("map.zoom_in")} onClick={() => zoom(1.6)} />
        <IconButton icon="minus" label={t("map.zoom_out")} onClick={() => zoom(1 / 1.6)} />
        <IconButton
          icon="fit"
          label={t("map.whole")}
          onClick={() => flyTo(showing(bounds, screen))}
        />
      </div>
    </div>
  );
}

function useSize(element: { current: HTMLElement | null }): Size {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setSize({ width, height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

function useGestures(
  drag: (from: Point, to: Point, factor: number) => void,
  tap: (pixel: Point) => void,
) {
  const fingers = useRef(new Map<number, Point>()).current;
  const moved = useRef(false);
  const pixelOf = (event: MouseEvent): Point => {
    const { x, y, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 };
  };
  const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const midway = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const lift = (event: PointerEvent) => fingers.delete(event.pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, pixelOf(event));
      moved.current = fingers.size > 1;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
      if (!from || (!moved.current && apart(from, to) < TAP_SLOP)) return;
      moved.current = true;
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      fingers.set(event.pointerId, to);
      if (!other) drag(from, to, 1);
      else drag(midway(from, other), midway(to, other), apart(to, other) / apart(from, other) || 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    // A click, not the finger's lifting: a dialog opened by the tap would get the click that follows.
    onClick(event: MouseEvent) {
      if (!moved.current) tap(pixelOf(event));
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 400));
    },
  };
}
