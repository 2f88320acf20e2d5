import type { Point } from "../../../kit/camera";
import { useSight } from "../../../kit/sight";
import { REGION_SHAPES } from "../art/drawings";
import { CITIES, xy } from "./geography";

// Pixels from the map's edges. Its labels and buttons lie along the top and the bottom.
const INSET = { side: 22, top: 48, bottom: 62 };

/** In a close-up, an arrow at the edge points to each of these cities that is out of sight. */
export function Signposts({ cities }: { cities: string[] }) {
  const { x, y, width, height, scale } = useSight();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const hidden = (city: Point) =>
    Math.abs(city.x - middle.x) > width / 2 || Math.abs(city.y - middle.y) > height / 2;
  return (
    <>
      {CITIES.filter((city) => cities.includes(city.id) && hidden(city)).map((city) => {
        const [east, south] = [city.x - middle.x, city.y - middle.y];
        const share = Math.min(
          (width / 2 - INSET.side / scale) / Math.abs(east),
          (height / 2 - (south < 0 ? INSET.top : INSET.bottom) / scale) / Math.abs(south),
        );
        const at = { x: middle.x + east * share, y: middle.y + south * share };
        const degrees = (Math.atan2(south, east) * 180) / Math.PI;
        return (
          <g
            key={city.id}
            class={`transamerica-signpost transamerica-${city.region}`}
            transform={`translate(${xy(at)}) scale(${0.8 / scale})`}
            data-city={city.id}
          >
            <path
              class="arrow"
              d="M25 0L8.4 11.2a14 14 0 110-22.4z"
              transform={`rotate(${degrees})`}
            />
            <path d={REGION_SHAPES[city.region]} />
          </g>
        );
      })}
    </>
  );
}
