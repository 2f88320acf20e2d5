/** What stands on the map's points. */
import { classes } from "../../../kit/classes";
import { REGION_SHAPES, Station, TICK } from "../art/drawings";
import { CITIES, placeOf, xy } from "./geography";

interface Props {
  /** The cities that stand out. */
  wanted?: string[];
  /** Those among these points are ticked. */
  network?: Set<string>;
  markers?: (string | null)[];
}

export function Places({ wanted = [], network, markers = [] }: Props) {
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
  const kindOf = (id: string) => wanted.includes(id) && "wanted";
  return (
    <>
      {CITIES.map(({ id, region, ...place }) => (
        <g key={id} transform={`translate(${xy(place)})`}>
          <g class={classes("transamerica-city", `transamerica-${region}`, kindOf(id))}>
            {kindOf(id) && <circle r="14" />}
            <path d={REGION_SHAPES[region]} />
            {kindOf(id) && network?.has(id) && <path class="tick" d={TICK} />}
          </g>
        </g>
      ))}
      {stations}
    </>
  );
}
