/** The cities' names. They step aside from track, and are drawn before it, so never hide any. */
import { useMemo } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { type Box, clamp } from "../../../kit/camera";
import { classes } from "../../../kit/classes";
import { boxAround, placeLabels, roundedScale, sizeOf } from "../../../kit/labels";
import { useSight } from "../../../kit/sight";
import { BOUNDS, CITIES, endsOf, placeOf } from "./geography";

const ROOMY = 0.75; // the scale from which every city is named
const CORNER = 0.06; // of a name, which may lie under something

interface Props {
  /** The track, laid or missing. */
  lines: string[];
  /** The cities that stand out. */
  wanted?: string[];
  onlyWanted?: boolean;
  markers?: (string | null)[];
}

export function Names({ lines, wanted = [], onlyWanted, markers = [] }: Props) {
  const t = useT();
  const scale = roundedScale(useSight().scale);
  const fontSize = (id: string) =>
    wanted.includes(id)
      ? clamp(12.5 * scale, 10.5, 15) / scale
      : clamp(10.5 * scale, 8, 14) / scale;

  const places = useMemo(() => {
    const boost = Math.max(1, 0.62 / scale); // as in map.css
    const roomOf = (id: string) => boxAround(placeOf(id), (wanted.includes(id) ? 29 : 17) * boost);
    const others = CITIES.map(({ id }) => id).filter((id) => !wanted.includes(id));
    const stations = markers.flatMap((point) => (point ? [placeOf(point)] : []));
    const pieces = [
      ...CITIES.map(({ id }) => roomOf(id)),
      ...stations.map(({ x, y }) => boxAround({ x, y: y - 15 * boost }, 22 * boost, 30 * boost)),
      ...lines.flatMap((line) => along(line, 10 * boost)),
    ];
    const labels = [...wanted, ...(onlyWanted ? [] : others)].map((id) => ({
      id,
      size: sizeOf(t(`city.${id}`), fontSize(id)),
      beside: roomOf(id),
      mayCover: scale >= ROOMY || wanted.includes(id) ? Infinity : CORNER,
    }));
    return placeLabels(labels, pieces, BOUNDS);
  }, [t, scale, onlyWanted, `${lines} ${wanted} ${markers}`]);

  return (
    <>
      {[...places].reverse().map(([id, { x, y, width, height }]) => (
        <text
          key={id}
          class={classes("transamerica-name", wanted.includes(id) && "wanted")}
          x={x + width / 2}
          y={y + height * 0.82}
          font-size={fontSize(id)}
        >
          {t(`city.${id}`)}
        </text>
      ))}
    </>
  );
}

/** A slanting line's own box is mostly empty, so it counts as a row of small ones. */
function along(line: string, width: number): Box[] {
  const [from, to] = [placeOf(endsOf(line)[0]), placeOf(endsOf(line)[1])];
  return [1 / 8, 3 / 8, 5 / 8, 7 / 8].map((share) =>
    boxAround({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, width),
  );
}
