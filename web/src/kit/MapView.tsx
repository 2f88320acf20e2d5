import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useT } from "../i18n/texts";
import {
  type Box,
  type Camera,
  confined,
  dragged,
  fittedTo,
  interpolated,
  type Point,
  pixelOf,
  placeAt,
  revealing,
  type Size,
} from "./camera";
import { IconButton } from "./Icon";
import { prefersReducedMotion } from "./Stage";
import { SightContext } from "./sight";
import { useMapGestures } from "./useMapGestures";
import { useSize } from "./useSize";
import "./map-view.css";

const MIDDLE = { x: 0, y: 0 };
const FLIGHT_MS = 400;
const ZOOM_STEP = 1.6;
const KEY_STEP = 80; // pixels
const LOW = 300; // pixels, below which the zoom buttons would hide a part of the whole map

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Flights that a board asks for at a moment of its own choosing. */
export interface MapControl {
  /** Fills the screen with the box, and keeps it so until the player moves the map. */
  show(box: Box): void;
  /** Zooms to `scale`, with `at` staying under the finger as far as the map's edges allow. */
  zoomAt(at: Point, scale: number): void;
  /** Pans no more than it takes to bring `at` well onto the screen. */
  reveal(at: Point): void;
  /** Acts on a tap, once it has proved not to be the first half of a double tap. */
  unlessDoubled(act: () => void): void;
}

/** Lies over a place where a tap makes a move, so that the guard on taps knows of it. */
export function MapTarget(props: Point & { radius: number; meaning: string }) {
  const { x, y, radius, meaning } = props;
  return <circle class="map-target" cx={x} cy={y} r={radius} data-control data-meaning={meaning} />;
}

interface Props {
  label: string;
  /** The whole map, in its own units. */
  bounds: Box;
  /** The most pixels that one unit may take. */
  closest: number;
  /** The camera flies here whenever these numbers change. */
  focus?: Box | null;
  control?: RefObject<MapControl | null>;
  /** `scale` is the pixels that a unit takes now, for snapping to what is near the finger. */
  onTap?(at: Point, scale: number): void;
  /** In place of a second `onTap`. */
  onDoubleTap?(at: Point, scale: number): void;
  /** Where a mouse is, or null once it leaves or drags. */
  onHover?(at: Point | null, scale: number): void;
  /** The player has moved or zoomed the map. */
  onSteer?(): void;
  /** A key pressed on the map. True keeps it from the map, where arrows pan, and + - 0 zoom. */
  onKey?(key: string): boolean;
  /**
   * SVG. The CSS variable `--px` is one screen pixel, for labels that keep their size, and
   * `--scale` is the plain number, for detail that fades in.
   */
  children: ComponentChildren;
}

/** A map that fills its positioned parent, with drag, pinch, wheel, keys and buttons. */
export function MapView(props: Props) {
  const { label, bounds, closest, focus, control, onTap, onHover, onSteer, onKey } = props;
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const screen = useSize(frame);
  const { camera, flyTo, drag } = useCamera(focus ?? bounds, bounds, screen, closest);
  const measured = screen.width > 1;
  useEffect(() => {
    if (focus) flyTo(focus);
  }, [focus?.x, focus?.y, focus?.width, focus?.height]);

  const { handlers, unlessDoubled } = useMapGestures({
    drag(from, to, factor) {
      drag(from, to, factor);
      onSteer?.();
    },
    tap: (pixel) => onTap?.(placeAt(camera, pixel), camera.scale),
    doubleTap: (pixel) => props.onDoubleTap?.(placeAt(camera, pixel), camera.scale),
    hover: (pixel) => onHover?.(pixel && placeAt(camera, pixel), camera.scale),
  });

  const zoomed = (pixel: Point, factor: number) =>
    dragged(camera, pixel, pixel, Math.min(factor, closest / camera.scale));
  useLayoutEffect(() => {
    if (!control) return;
    control.current = {
      show: flyTo,
      unlessDoubled,
      zoomAt: (at, scale) => flyTo(zoomed(pixelOf(camera, at), scale / camera.scale)),
      reveal(at) {
        const moved = revealing(camera, at, screen);
        if (moved.x !== camera.x || moved.y !== camera.y) flyTo(moved);
      },
    };
  });

  const steer = (target: Camera | Box) => {
    flyTo(target);
    onSteer?.();
  };
  const zoomIn = () => steer(zoomed(MIDDLE, ZOOM_STEP));
  const zoomOut = () => steer(zoomed(MIDDLE, 1 / ZOOM_STEP));
  const showAll = () => steer(bounds);
  const press = (key: string) => {
    const way = ARROWS[key];
    const zoom = { "+": zoomIn, "=": zoomIn, "-": zoomOut, "0": showAll }[key];
    if (way) steer(dragged(camera, { x: way.x * KEY_STEP, y: way.y * KEY_STEP }, MIDDLE, 1));
    zoom?.();
    return Boolean(way ?? zoom);
  };

  const [width, height] = [screen.width / camera.scale, screen.height / camera.scale];
  const [x, y] = [camera.x - width / 2, camera.y - height / 2];
  return (
    <div class="map-view" ref={frame}>
      {/* biome-ignore lint/a11y/useSemanticElements: an SVG cannot be a fieldset */}
      <svg
        role="group"
        aria-label={label}
        tabindex={0}
        data-control
        viewBox={`${x} ${y} ${width} ${height}`}
        style={{ "--px": `${1 / camera.scale}px`, "--scale": String(camera.scale) }}
        onKeyDown={(event) => {
          const forBrowser = event.ctrlKey || event.metaKey || event.altKey;
          if (forBrowser || event.target !== event.currentTarget) return;
          if (onKey?.(event.key) || press(event.key)) event.preventDefault();
        }}
        {...handlers}
      >
        <SightContext.Provider value={{ x, y, width, height, scale: camera.scale }}>
          {measured && props.children}
        </SightContext.Provider>
      </svg>
      <div class="map-buttons">
        {screen.height >= LOW && (
          <>
            <IconButton icon="plus" label={t("map.zoom_in")} onClick={zoomIn} />
            <IconButton icon="minus" label={t("map.zoom_out")} onClick={zoomOut} />
          </>
        )}
        <IconButton icon="fit" label={t("map.whole")} onClick={showAll} />
      </div>
    </div>
  );
}

function useCamera(first: Box, bounds: Box, screen: Size, closest: number) {
  // A box stays a box, so that it still fits when the screen turns or the map's room changes.
  const [aim, setAim] = useState<Camera | Box>(first);
  const confine = (target: Camera | Box) =>
    confined("scale" in target ? target : fittedTo(target, screen), bounds, screen, closest);
  const camera = confine(aim);
  const flight = useRef(0);
  useEffect(() => () => cancelAnimationFrame(flight.current), []);
  return {
    camera,
    flyTo(target: Camera | Box) {
      const [to, start] = [confine(target), performance.now()];
      const atOnce = prefersReducedMotion() || screen.width <= 1;
      const step = () => {
        const share = atOnce ? 1 : (performance.now() - start) / FLIGHT_MS;
        setAim(share < 1 ? interpolated(camera, to, share * (2 - share)) : target);
        if (share < 1) flight.current = requestAnimationFrame(step);
      };
      cancelAnimationFrame(flight.current);
      step();
    },
    drag(from: Point, to: Point, factor: number) {
      cancelAnimationFrame(flight.current);
      setAim((old) => {
        const now = confine(old);
        const allowed = confine({ ...now, scale: now.scale * factor }).scale / now.scale;
        return confine(dragged(now, from, to, allowed));
      });
    },
  };
}
