import type { RefObject } from "preact";
import type { Point } from "../../../kit/camera";
import { useSight } from "../../../kit/sight";
import { Cube } from "../art/drawings";
import { at } from "./Scene";
import { fullColour, type Pieces } from "./shown";
import { type City, cityNamed } from "./world";

const MARGIN = 17; // pixels
const ABOVE_BUTTONS = 62;

interface Props {
  pieces: Pieces;
  /** Is given the cities at their markers' places, so that a tap can find them. */
  placed: RefObject<City[]>;
}

/** In a close-up, a marker at the edge for each city out of sight that is about to break out. */
export function Alarms({ pieces, placed }: Props) {
  const { x, y, width, height, scale } = useSight();
  const inside = (city: Point, margin: number, bottom = margin) => ({
    x: Math.min(Math.max(city.x, x + margin), x + width - margin),
    y: Math.min(Math.max(city.y, y + margin), y + height - bottom),
  });
  const alarms = Object.keys(pieces.cubes).flatMap((id) => {
    const city = cityNamed(id);
    const colour = fullColour(pieces, id);
    if (!colour || at(inside(city, 0)) === at(city)) return [];
    return [{ ...city, ...inside(city, MARGIN / scale, ABOVE_BUTTONS / scale), colour }];
  });
  placed.current = alarms;
  return (
    <>
      {alarms.map((alarm) => {
        const city = cityNamed(alarm.id);
        const degrees = (Math.atan2(city.y - alarm.y, city.x - alarm.x) * 180) / Math.PI;
        return (
          <g
            key={alarm.id}
            class="pandemic-far-alarm"
            data-alarm={alarm.id}
            transform={`${at(alarm)} scale(${1 / scale})`}
          >
            <path d="M17 0 6 8.5a10.4 10.4 0 110-17z" transform={`rotate(${degrees})`} />
            <circle r="8" />
            <g transform="scale(.72)">
              <Cube colour={alarm.colour} />
            </g>
          </g>
        );
      })}
    </>
  );
}
