/** What stands on the map's points. */
import { useT } from "../../i18n/texts";
import { classes } from "../../kit/classes";
import { REGION_SHAPES, Station, TICK } from "./art";
import { CITIES, placeOf, xy } from "./geography";

// A name goes under its city, unless it would leave the map or meet another there.
const NAME_SIDES: Record<string, string> = {
  a0: "above from-left",
  b0: "from-left",
  d1: "from-left",
  f2: "right",
  g2: "from-left",
  j5: "above",
  j7: "right",
  b10: "above",
  c15: "above from-right",
  c17: "above from-right",
  e4: "right",
  i8: "above",
  i11: "above",
  f15: "above",
  g11: "above",
  m14: "left",
  m19: "from-left",
};

interface Props {
  /** The cities that stand out. */
  wanted?: string[];
  /** Those among these points are ticked. */
  network?: Set<string>;
  markers?: (string | null)[];
}

export function Places({ wanted = [], network, markers = [] }: Props) {
  const t = useT();
  const stations = markers.map(
    (point, seat) =>
      point && (
        <g key={point} transform={`translate(${xy(placeOf(point))})`}>
          <g class="transamerica-upright">
            <Station seat={seat} />
          </g>
        </g>
      ),
  );
  // The wanted cities' names come last, to lie on top.
  const cities = CITIES.toSorted((a, b) => +wanted.includes(a.id) - +wanted.includes(b.id));
  const kindOf = (id: string) => wanted.includes(id) && "wanted";
  // A station stands where a name above its city would be.
  const sideOf = (id: string) =>
    markers.includes(id) ? NAME_SIDES[id]?.replace("above", "") : NAME_SIDES[id];
  return (
    <>
      {cities.map(({ id, region, ...place }) => (
        <g key={id} transform={`translate(${xy(place)})`}>
          <g class={classes("transamerica-city", `transamerica-${region}`, kindOf(id))}>
            {kindOf(id) && <circle r="14" />}
            <path d={REGION_SHAPES[region]} />
            {kindOf(id) && network?.has(id) && <path class="tick" d={TICK} />}
          </g>
        </g>
      ))}
      {cities.map(({ id, x, y }) => (
        <g key={id} transform={`translate(${xy({ x, y })})`}>
          <text class={classes("transamerica-name", sideOf(id), kindOf(id))}>
            {t(`city.${id}`)}
          </text>
        </g>
      ))}
      {stations}
    </>
  );
}
