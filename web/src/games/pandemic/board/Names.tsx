/** The cities' names, as many as there is room for at this zoom. */
import { useMemo } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { type Box, clamp } from "../../../kit/camera";
import { classes } from "../../../kit/classes";
import { placeLabels, roundedScale, sizeOf } from "../../../kit/labels";
import { MapSign, type Marking } from "../../../kit/Mark";
import { useSight } from "../../../kit/sight";
import { footprint } from "./Scene";
import { fullColour, type Pieces } from "./shown";
import { CITIES, cityNamed, WORLD } from "./world";

/** The scale from which every name fits. */
export const ROOMY = 0.55;
const SIGN = 21; // pixels
const CORNER = 0.15; // of a name that matters, which may lie under a piece

interface Props {
  pieces: Pieces;
  /** Cities whose cards the player holds. */
  held?: string[];
  /** Cities that are being spoken of, and so are always named. */
  subjects?: string[];
  /** The coach's signs go beside the names. */
  advised?: [string, Marking][];
}

export function Names({ pieces, held = [], subjects = [], advised = [] }: Props) {
  const t = useT();
  const scale = roundedScale(useSight().scale);
  const fontSize = Math.max(12.5, clamp(16 * scale, 9, 11.5) / scale);
  const signs = new Map(advised);
  const first = [...signs.keys(), ...subjects];
  const { cubes, labs, pawns } = pieces;

  const places = useMemo(() => {
    const boxes = CITIES.map((city) => footprint(city, pieces, held, scale));
    const labels = CITIES.map(({ id }, index) => {
      const full = fullColour(pieces, id) !== undefined;
      const reasons = [first.includes(id), pawns.includes(id), full, held.includes(id)];
      const rank = [...reasons, labs.includes(id), id in cubes, true].indexOf(true);
      const size = sizeOf(t(`card.${id}`), fontSize);
      if (signs.has(id)) size.width += SIGN / scale;
      const mayCover = scale >= ROOMY || rank <= 1 ? Infinity : rank <= 3 ? CORNER : 0;
      return { id, size, beside: boxes[index]?.[0] as Box, mayCover, rank };
    });
    return placeLabels(
      labels.sort((a, b) => a.rank - b.rank),
      boxes.flat(),
      WORLD,
    );
  }, [t, scale, cubes, `${labs} ${pawns} ${held} ${subjects} ${[...signs.keys()]}`]);

  return (
    <g font-size={fontSize}>
      {[...places].reverse().map(([id, { x, y, width, height }]) => {
        const marking = signs.get(id);
        // The sign takes the end that is nearer to the city.
        const side = x + width <= cityNamed(id).x ? 1 : -1;
        const sign = marking ? (side * SIGN) / scale : 0;
        return (
          <g key={id}>
            <text
              class={classes("pandemic-name", first.includes(id) && "pandemic-subject")}
              data-name={id}
              x={x + (width - sign) / 2}
              y={y + height * 0.82}
            >
              {t(`card.${id}`)}
            </text>
            {marking && (
              <MapSign
                x={x + (width + side * width - sign) / 2}
                y={y + height / 2}
                marking={marking}
              />
            )}
          </g>
        );
      })}
    </g>
  );
}
