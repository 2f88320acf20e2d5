import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { distance, type Point } from "../../../kit/camera";
import { classes } from "../../../kit/classes";
import type { MapControl } from "../../../kit/MapView";
import { lookOf, MapSign, useMarks } from "../../../kit/Mark";
import { useSight } from "../../../kit/sight";
import { BOUNDS, endsOf, middleOf, pathOf, placeOf, STEP } from "./geography";

const SHORTEST_LINE = 30; // pixels, below which a sign would hide its line
const CLOSE_UP = { width: 8 * STEP, height: 5 * STEP };

const ASIDE = 13; // pixels

const middle = (id: string) => middleOf(endsOf(id).map(placeOf));

/** Above a point; next to a line, so that its slant and colour show. */
function beside(id: string, gap: number): Point {
  const [from, to] = [placeOf(endsOf(id)[0]), middle(id)];
  const half = distance(from, to);
  if (!half) return { x: to.x, y: to.y - 15 };
  return {
    x: to.x + ((to.y - from.y) / half) * gap,
    y: to.y - ((to.x - from.x) / half) * gap,
  };
}

/** The coach's lines and points. A small map closes in on the chosen one. */
export function Advised({ map }: { map: RefObject<MapControl | null> }) {
  const { scale } = useSight();
  const marks = [...useMarks("build "), ...useMarks("start ")];
  const chosen = marks.find(([, marking]) => marking.chosen)?.[0];
  useEffect(() => {
    if (!chosen) return;
    const { x, y } = middle(chosen);
    if (scale * STEP >= SHORTEST_LINE) return map.current?.reveal({ x, y });
    map.current?.show({ x: x - CLOSE_UP.width / 2, y: y - CLOSE_UP.height / 2, ...CLOSE_UP });
  }, [chosen]);
  const any = marks.length > 0;
  useEffect(() => {
    if (any && scale * STEP < SHORTEST_LINE) return () => map.current?.show(BOUNDS);
  }, [any]);

  return (
    <>
      {marks.toReversed().map(([id, marking]) => {
        const { x, y } = middle(id);
        const outline = id.includes("-") ? (
          <path d={pathOf([id])} />
        ) : (
          <circle cx={x} cy={y} r="15" />
        );
        return (
          <g key={id}>
            <g class={classes("map-mark", lookOf(marking))}>
              {outline}
              {outline}
            </g>
            <MapSign {...beside(id, ASIDE / scale)} marking={marking} />
          </g>
        );
      })}
    </>
  );
}
