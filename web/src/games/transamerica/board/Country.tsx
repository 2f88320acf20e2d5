import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { classes } from "../../../kit/classes";
import { type MapControl, MapTarget, MapView } from "../../../kit/MapView";
import { useSight } from "../../../kit/sight";
import { useTable } from "../../../kit/table";
import { Station } from "../art/drawings";
import { Scenery } from "../art/Scenery";
import { Advised } from "./Advised";
import { reachAt, type Target } from "./aim";
import { BOUNDS, pathOf, printedCost, xy } from "./geography";
import { Names } from "./Names";
import { Places } from "./Places";
import { Signposts } from "./Signposts";
import { markerInCount, type Shown } from "./shown";
import { Missing, Track } from "./Track";
import type { Aim } from "./useAim";

interface Props {
  view: Shown;
  network: Set<string>;
  aim: Aim;
  map: RefObject<MapControl | null>;
}

/** The map in play. */
export function Country({ view, network, aim, map }: Props) {
  const t = useT();
  const { counting, tracks, options } = view;
  const route = useRoute(view);
  const finalCount = view.is_over ? view.last_count : null;
  const building = view.phase === "build";
  const pencil = (target: Target | undefined, kind: string) =>
    target && (
      <g class={`transamerica-pencil ${kind}`} data-move={target.move}>
        {building ? (
          <>
            <path class="halo" d={pathOf([target.id])} />
            <path class="edge" d={pathOf([target.id])} />
            <path
              class={classes("paint", printedCost(target.id) === 2 && "double")}
              d={pathOf([target.id])}
            />
          </>
        ) : (
          <g transform={`translate(${xy(target)})`}>
            <g class="transamerica-upright">
              <circle r="9" />
              <Station seat={view.seat ?? 0} />
            </g>
          </g>
        )}
      </g>
    );
  const progress = [
    t("progress.round", { round: view.round }),
    options.tracks && t("progress.supply", { left: options.tracks - tracks.length }),
    view.end_mark && t("progress.end_mark", { end_mark: view.end_mark }),
  ];
  return (
    <div class="transamerica-country">
      <MapView
        label={t("map.label")}
        bounds={BOUNDS}
        closest={2.6}
        control={map}
        onTap={aim.onTap}
        onDoubleTap={aim.onDoubleTap}
        onHover={aim.onHover}
        onSteer={aim.onSteer}
        onKey={aim.onKey}
      >
        <Scenery lit={building ? aim.open.map(({ id }) => id) : []} />
        <Names
          lines={[...tracks, ...(counting?.all ?? finalCount?.missing.flat() ?? [])]}
          wanted={counting?.cities ?? view.hand ?? []}
          onlyWanted={counting !== undefined}
          markers={view.markers}
        />
        {route.found && <path class="transamerica-route" d={pathOf(route.found.lines)} />}
        {counting ? (
          <Track tracks={tracks} />
        ) : (
          <Track tracks={tracks} network={network} builders={finalCount ? [] : view.builders} />
        )}
        {finalCount?.missing.map((lines, seat) => (
          <Missing key={seat} seat={seat} lines={lines} />
        ))}
        {pencil(aim.hovered, "hovered")}
        {building && pencil(aim.chosen, "chosen")}
        {counting ? (
          <>
            <Places
              wanted={counting.cities}
              markers={markerInCount(view, view.markers, counting.seat)}
            />
            <Missing key={counting.seat} {...counting} />
          </>
        ) : (
          <>
            <Places wanted={view.hand ?? []} network={network} markers={view.markers} />
            <Signposts cities={view.hand?.filter((city) => !network.has(city)) ?? []} />
          </>
        )}
        {!building && pencil(aim.chosen, "chosen")}
        <Advised map={map} />
        {aim.chosen && <Again target={aim.chosen} />}
      </MapView>
      <p class="transamerica-progress">{progress.filter(Boolean).join(" · ")}</p>
      {route.offered && (
        <button
          type="button"
          class="transamerica-hint"
          aria-pressed={route.wanted}
          aria-keyshortcuts="R"
          data-meaning={route.wanted ? "hide route" : "show route"}
          onClick={route.toggle}
        >
          {route.found ? t("route.cost", { cost: route.found.cost }) : t("route.show")}
        </button>
      )}
    </div>
  );
}

/** A second tap near what is pencilled in makes the move. */
function Again({ target: { x, y, move } }: { target: Target }) {
  return <MapTarget x={x} y={y} radius={reachAt(useSight().scale)} meaning={move} />;
}

interface Route {
  round: number;
  lines: string[];
  cost: number;
}

/** The cheapest way to finish, from the server, at a table that allows hints. */
function useRoute(view: Shown) {
  const { hints, seat, actors } = useTable();
  const [wanted, setWanted] = useState(false);
  const [route, setRoute] = useState<Route | null>(null);
  const { round, tracks } = view;
  const offered = hints !== null && seat !== null && !view.is_over && !view.counting;
  // While events are being shown, the server is ahead of the picture.
  const asking = offered && wanted && actors.length > 0;
  useEffect(() => {
    let current = true;
    if (asking) {
      hints<Route>().then(
        (answer) => current && setRoute({ ...answer, round }),
        () => {}, // advice only
      );
    }
    return () => {
      current = false;
    };
  }, [asking, seat, round, tracks.length]);
  const found = offered && wanted && route?.round === round ? route : null;
  return { offered, wanted, found, toggle: () => setWanted(!wanted) };
}
