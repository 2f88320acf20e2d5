import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { nearest, type Point } from "../../kit/camera";
import { ARROWS, type MapControl } from "../../kit/MapView";
import { useTable } from "../../kit/table";
import { aimedAt, beyond, TARGETS, type Target } from "./aim";
import { BOUNDS, placeOf, STEP } from "./geography";
import type { View } from "./view";

// Scales at which a line is too short for a thumb, and at which it is easy.
const TOO_SMALL = 34 / STEP;
const CLOSE_UP = 54 / STEP;
const DOUBLE_TAP_MS = 500;

export type Aim = ReturnType<typeof useAim>;

/** Picking a point or a line. A first tap only pencils it in; a second, or `confirm`, moves. */
export function useAim(view: View, showingEvent: boolean, map: RefObject<MapControl | null>) {
  const { legal, move, explain } = useTable();
  const all = TARGETS[view.phase];
  const open = useMemo(() => all.filter((target) => legal.includes(target.move)), [all, legal]);
  const [picked, pick] = useState<Target>();
  const [hovered, hover] = useState<Target>();
  const ifOpen = (target?: Target) => (target && open.includes(target) ? target : undefined);
  const chosen = ifOpen(picked);

  // A close-up that the player did not ask for lasts for the turn.
  const closeUp = useRef(false);
  const zoomedAt = useRef(-Infinity);
  useEffect(() => {
    pick(undefined);
    if (closeUp.current) map.current?.show(BOUNDS);
    closeUp.current = false;
  }, [view.mover, view.phase, view.round, map]);

  const latest = useRef<Target>(undefined); // where the arrow keys go on from
  const confirm = () => {
    if (chosen) move(chosen.move);
    latest.current = chosen;
    pick(undefined);
  };
  const go = (target?: Target) => {
    pick(target);
    if (target) map.current?.reveal(target);
  };
  return {
    open,
    chosen,
    hovered: ifOpen(hovered),
    confirm,
    go,
    onTap(at: Point, scale: number) {
      // People zoom by tapping twice, and that must not lay what the first tap roughly picked.
      const doubled = performance.now() - zoomedAt.current < DOUBLE_TAP_MS;
      zoomedAt.current = -Infinity;
      const target = aimedAt(at, scale, all, open);
      if (doubled && target === picked) return;
      if (target && legal.length && scale < TOO_SMALL) {
        map.current?.zoomAt(at, CLOSE_UP);
        closeUp.current = true;
        zoomedAt.current = performance.now();
      } else if (target && target === chosen) return confirm();
      else if (target && !ifOpen(target) && !showingEvent) explain(target.move);
      // The second track of a turn can be picked while the first is still being shown.
      pick(showingEvent ? target : ifOpen(target));
    },
    onHover: (at: Point | null, scale: number) =>
      hover(at ? aimedAt(at, scale, all, open) : undefined),
    onSteer() {
      closeUp.current = false;
    },
    onKey(key: string): boolean {
      const way = ARROWS[key];
      if (way && open.length) {
        const home = view.markers[view.seat ?? 0] ?? view.hand?.[0] ?? "a0";
        const from = picked ?? latest.current ?? placeOf(home);
        go(beyond(from, way, open) ?? nearest(from, open));
      } else if (chosen && (key === "Enter" || key === " ")) confirm();
      else if (chosen && key === "Escape") pick(undefined);
      else return false;
      return true;
    },
  };
}
