import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { COUNTRY } from "../art/coast";
import { REGION_SHAPES, TICK } from "../art/drawings";
import { placeOf, REGIONS, type Region, xy } from "./geography";
import type { Shown } from "./shown";

interface Props {
  /** By region. A missing one is face down. */
  cities: string[];
  network?: Set<string>;
  onTap?(city: string): void;
}

/** A hand, as railway tickets that show where each city is. */
export function Tickets({ cities, network, onTap }: Props) {
  const t = useT();
  return (
    <ul class="transamerica-tickets" aria-label={t("hand.label")}>
      {REGIONS.map((region, index) => {
        const city = cities[index];
        const joined = Boolean(city && network?.has(city));
        const face = city && <Face city={city} region={region} joined={joined} />;
        return (
          <li
            key={city ?? region}
            class={classes(`transamerica-${region}`, joined && "joined", !city && "face-down")}
          >
            {onTap && city ? (
              <button type="button" onClick={() => onTap(city)}>
                {face}
              </button>
            ) : (
              <div>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Face({ city, region, joined }: { city: string; region: Region; joined: boolean }) {
  const t = useT();
  return (
    <>
      <svg viewBox="-90 -90 890 610" aria-hidden="true">
        <path class="outline" d={COUNTRY} />
        <g class="place" transform={`translate(${xy(placeOf(city))}) scale(${joined ? 14 : 9})`}>
          <path d={REGION_SHAPES[region]} />
          {joined && <path class="tick" d={TICK} />}
        </g>
      </svg>
      <span>{t(`city.${city}`)}</span>
      <span class="unseen">{t(joined ? "hand.joined" : "hand.at", { point: city })}</span>
    </>
  );
}

export function Secrets({ view }: { view: Shown }) {
  return view.hand && <Tickets cities={view.hand} />;
}
