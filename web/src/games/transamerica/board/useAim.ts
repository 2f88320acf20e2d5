import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { nearest, type Point } from "../../../kit/camera";
import { useTapAhead } from "../../../kit/input/useTapAhead";
import { ARROWS, type MapControl } from "../../../kit/MapView";
import { useTable } from "../../../kit/table";
import { aimedAt, beyond, TARGETS, type Target } from "./aim";
import { nameOf } from "./describe";
import { BOUNDS, placeOf, printedCost, STEP } from "./geography";
import { type Shown, sumOf } from "./shown";

// Scales at which a line is too short for a thumb, and at which it is easy.
const TOO_SMALL = 34 / STEP;
const CLOSE_UP = 54 / STEP;

export type Aim = ReturnType<typeof useAim>;

/** Picking a point or a line. A first tap only pencils it in; a second, or `confirm`, moves. */
export function useAim(view: Shown, event: Happening | null, map: RefObject<MapControl | null>) {
  const t = useT();
  const { legal, explain, replaying, sending } = useTable();
  const all = TARGETS[view.phase];
  const open = useMemo(() => all.filter((target) => legal.includes(target.move)), [all, legal]);
  const ifOpen = (target?: Target) => (target && open.includes(target) ? target : undefined);

  // A turn's second track can be laid while the first is shown. That must not skip a count.
  const question = `${view.round} ${view.phase} ${view.mover}`;
  const taps = useTapAhead({ question, event, patient: true });
  const busy = sending || event !== null;
  const ahead = busy && !replaying && goesOn(view, taps.pending);

  const [picked, setPicked] = useState<{ target?: Target; unchecked?: boolean }>({});
  const pick = (target?: Target) => setPicked({ target, unchecked: busy });
  const chosen = ahead ? picked.target : ifOpen(picked.target);
  useLayoutEffect(() => {
    if (busy || !picked.target || chosen) return;
    if (picked.unchecked && legal.length && all.includes(picked.target))
      explain(picked.target.move);
    pick(undefined);
  });
  const [hovered, hover] = useState<Target>();

  // A close-up that the player did not ask for lasts for the turn.
  const closeUp = useRef(false);
  useEffect(() => {
    if (closeUp.current) map.current?.show(BOUNDS);
    closeUp.current = false;
  }, [view.mover, view.phase, view.round, map]);

  const latest = useRef<Target>(undefined); // where the arrow keys go on from
  const confirm = () => {
    if (chosen) taps.send({ move: chosen.move, name: nameOf(chosen, t) });
    latest.current = chosen;
    pick(undefined);
  };
  const go = (target?: Target) => {
    pick(target);
    if (target) map.current?.reveal(target);
  };
  const press = (key: string) => {
    const way = ARROWS[key];
    if (!way) return confirm();
    const home = view.markers[view.seat ?? 0] ?? view.hand?.[0] ?? "a0";
    const from = chosen ?? latest.current ?? placeOf(home);
    go(beyond(from, way, open) ?? nearest(from, open));
  };
  // An arrow goes to an open line, so it waits until they are known.
  const [keys, setKeys] = useState<string[]>([]);
  useLayoutEffect(() => {
    if (keys[0] === undefined || ahead) return;
    if (open.length) press(keys[0]);
    setKeys(open.length ? keys.slice(1) : []);
  });

  const mayStop = ahead || legal.includes("stop");
  return {
    open,
    chosen,
    hovered: ifOpen(hovered),
    confirm,
    stop: mayStop ? () => taps.send({ move: "stop", name: t("button.stop") }) : null,
    go,
    onTap(at: Point, scale: number) {
      const target = aimedAt(at, scale, all, open);
      if (target && (ahead || legal.length) && scale < TOO_SMALL) {
        map.current?.zoomAt(at, CLOSE_UP);
        closeUp.current = true;
      } else if (target && target === chosen) return confirm();
      else if (target && !busy && !ifOpen(target)) explain(target.move);
      pick(target);
    },
    onDoubleTap(at: Point, scale: number) {
      if (scale < TOO_SMALL && !closeUp.current) map.current?.zoomAt(at, CLOSE_UP);
    },
    onHover: (at: Point | null, scale: number) =>
      hover(at ? aimedAt(at, scale, all, open) : undefined),
    onSteer() {
      closeUp.current = false;
    },
    onKey(key: string): boolean {
      const aims = key in ARROWS || key === "Enter" || key === " ";
      if (!aims || !(ahead || open.length)) return false;
      setKeys((old) => [...old, key]);
      return true;
    },
  };
}

/** A guess, to let a tap come early, that the turn outlasts the moves that are on their way. */
function goesOn({ seat, mover, phase, budget, complete, counting }: Shown, pending: string[]) {
  const spent = sumOf(pending.map((move) => printedCost(move.replace("build ", ""))));
  const building = seat === mover && phase === "build" && !complete.length && !counting;
  return building && spent < budget && !pending.includes("stop");
}
