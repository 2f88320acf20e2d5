import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../../i18n/texts";
import { distance, nearest, type Point } from "../../../kit/camera";
import { classes } from "../../../kit/classes";
import { boxAround } from "../../../kit/labels";
import { ARROWS, type MapControl, MapTarget, MapView } from "../../../kit/MapView";
import { lookOf, type Marking, useMarks } from "../../../kit/Mark";
import { useSight } from "../../../kit/sight";
import { useTable } from "../../../kit/table";
import { Cube, Glyph } from "../art/drawings";
import { ROLES } from "../art/roles";
import type { Event } from "../view";
import { Alarms } from "./Alarms";
import { Names, ROOMY } from "./Names";
import { at, Brinks, Cities, Ground, Pawns, useBoost } from "./Scene";
import { type Shown, verbOf } from "./shown";
import type { Destination } from "./useDestination";
import type { Step, Way } from "./ways";
import { CITIES, type City, cityNamed, isCity, linkEnd, seenFrom, WORLD } from "./world";

const FINGER = 34; // pixels
const CLOSEST = 2;
const READABLE = 0.65;
const POINTING_MS = 4000;
const LEFT_ALONE_MS = 4000; // after the player moves the map, it does not follow the action

interface Props {
  view: Shown;
  event: Event | null;
  destination: Destination;
  onSelect(city: string | null): void;
}

export function WorldMap({ view, event, destination, onSelect }: Props) {
  const t = useT();
  const [opening] = useState(() => openingBox(view));
  const pointer = usePointer();
  const control = useRef<MapControl>(null);
  const alarms = useRef<City[]>([]);
  const steeredAt = useRef(-LEFT_ALONE_MS);
  const steered = () => {
    steeredAt.current = performance.now();
  };
  const { city: selected, usual, go } = destination;
  const trail = destination.shown?.steps ?? (event ? [] : proposedStep(view));

  const eventCity = event && "city" in event.args ? (event.args.city as string) : null;
  const action = event ? eventCity : (trail.at(-1)?.to ?? view.pawns[view.current]);
  const reveal = (id?: string | null) => void (id && control.current?.reveal(cityNamed(id)));
  useEffect(() => {
    if (!selected && performance.now() - steeredAt.current > LEFT_ALONE_MS) reveal(action);
  }, [action]);
  useEffect(() => reveal(selected), [selected]);
  useEffect(() => reveal(pointer?.at), [pointer]);

  const advised = useMarks("at ");
  const chosen = advised.find(([, marking]) => marking.chosen)?.[0];

  const tap = (place: Point, scale: number) => {
    const city = nearest(place, [...alarms.current, ...CITIES]);
    if (!city || distance(city, place) >= reachAt(scale)) onSelect(null);
    else if (city.id !== selected) onSelect(city.id);
    else if (alarms.current.includes(city)) reveal(selected);
    else if (usual) control.current?.unlessDoubled(() => go(usual));
  };
  const zoom = (place: Point, scale: number) => {
    const city = selected ? cityNamed(selected) : place; // the map may be panning to it
    control.current?.zoomAt(city, Math.max(scale * 1.6, READABLE));
    steered();
  };
  const press = (key: string) => {
    const way = ARROWS[key];
    const from = cityNamed(selected ?? view.pawns[view.current]);
    if (way) onSelect((selected && towards(from, way)) || from.id);
    else if (key !== "Enter") return false;
    else if (usual) go(usual);
    else onSelect(from.id);
    return true;
  };
  const held = view.hands[view.seat ?? -1];
  const subjects = [selected, eventCity, trail.at(-1)?.to, pointer?.at].flatMap((id) => id ?? []);
  const onTurn = destination.pawns.length ? destination.pawn : view.current;
  return (
    <MapView
      label={t("map.label")}
      bounds={WORLD}
      closest={CLOSEST}
      focus={opening}
      control={control}
      onTap={tap}
      onDoubleTap={zoom}
      onKey={press}
      onSteer={steered}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus */}
      <g aria-hidden="true">
        <Ground />
        <Brinks pieces={view} />
        {trail.map((step) => (
          <Leg key={step.move} {...step} />
        ))}
        {selected && <Selected city={cityNamed(selected)} />}
        {advised.map(([id, marking]) => (
          <Advised key={id} city={cityNamed(id)} marking={marking} />
        ))}
        {chosen && <CloseIn city={cityNamed(chosen)} control={control} />}
        <Names pieces={view} held={held} subjects={subjects} advised={advised} />
        <Cities pieces={view} held={held} offered={destination.near} />
        <Pawns pieces={view} current={view.is_over ? undefined : onTurn} />
        <Alarms pieces={view} placed={alarms} />
        {event && eventCity && <Effect key={JSON.stringify(event)} event={event} id={eventCity} />}
        {pointer && <Pin key={pointer.count} {...pointer} job={view.roles[pointer.seat] ?? ""} />}
        {selected && usual && <Again city={cityNamed(selected)} way={usual} />}
      </g>
    </MapView>
  );
}

/** How far from a city a tap still means it. */
const reachAt = (scale: number) => Math.max(FINGER / scale, 30);

function Again({ city: { x, y }, way }: { city: City; way: Way }) {
  const radius = reachAt(useSight().scale);
  return <MapTarget x={x} y={y} radius={radius} meaning={`${way.steps.map(({ move }) => move)}`} />;
}

function Selected({ city }: { city: City }) {
  return <circle class="pandemic-selected" r={22 * useBoost()} transform={at(city)} />;
}

/** Brings the city that the coach speaks of into sight, and near enough to be told from the next. */
function CloseIn({ city, control }: { city: City; control: RefObject<MapControl | null> }) {
  const { scale } = useSight();
  useEffect(() => {
    if (scale < ROOMY) control.current?.show(closeUpOf(city));
    else control.current?.reveal(city);
  }, [city]);
  return null;
}

/** It hugs the city's disc, and lies under the name and the pieces. */
function Advised({ city, marking }: { city: City; marking: Marking }) {
  const boost = useBoost();
  const ring = <circle r={13 * boost} />;
  return (
    <g transform={at(city)}>
      <circle class={classes("pandemic-glow", lookOf(marking))} r={34 * boost} />
      <g class={classes("map-mark", lookOf(marking))}>
        {ring}
        {ring}
      </g>
    </g>
  );
}

/** Where a request would take the pawn of the seat that is asked. */
function proposedStep({ request, pawns, mover }: Shown): Step[] {
  const to = request?.move.split(" ")[1] ?? "";
  return request && isCity(to) ? [{ from: pawns[mover] ?? "", to, move: request.move }] : [];
}

const pair = ({ x, y }: Point) => `${x},${y}`;

/** A walk follows its link, off the map's edge if need be. Any other move is a dotted arc. */
function Leg(step: Step) {
  const [from, to] = [cityNamed(step.from), cityNamed(step.to)];
  if (verbOf(step.move) === "walk") {
    const line = (a: Point, b: Point) => `M${pair(a)}L${pair(linkEnd(a, b))}`;
    return <path class="pandemic-trail" d={line(from, to) + line(to, from)} />;
  }
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - distance(from, to) / 5 };
  return (
    <path class="pandemic-trail pandemic-flight" d={`M${pair(from)}Q${pair(top)} ${pair(to)}`} />
  );
}

const closeUpOf = (city: City) => boxAround(city, 470, 300);

/** A phone starts near the pawn, where the names can be read; a larger screen shows it all. */
function openingBox(view: Shown) {
  if (matchMedia("(min-width: 760px) and (min-height: 560px)").matches) return WORLD;
  return closeUpOf(cityNamed(view.pawns[view.seat ?? view.current]));
}

function towards(from: Point, way: Point): string | undefined {
  const ahead = (to: Point) => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  return nearest(
    from,
    CITIES.filter((city) => ahead(city) > distance(from, city) * 0.7),
  )?.id;
}

/** The latest pointing, for a few seconds. Players can send any text, so only cities count. */
function usePointer() {
  const { pointer } = useTable();
  const [shown, setShown] = useState<{ seat: number; at: string; count: number } | null>(null);
  useEffect(() => {
    if (!pointer || !isCity(pointer.at)) return setShown(null);
    setShown((old) => ({ seat: pointer.seat, at: pointer.at, count: (old?.count ?? 0) + 1 }));
    const timer = setTimeout(() => setShown(null), POINTING_MS);
    return () => clearTimeout(timer);
  }, [pointer]);
  return shown;
}

function Pin(props: { seat: number; at: string; job: string }) {
  const { names } = useTable();
  return (
    <g
      class="pandemic-pin"
      transform={at(cityNamed(props.at))}
      style={{ color: ROLES[props.job]?.colour }}
    >
      <circle class="pandemic-ripple" r="46" />
      <g class="pandemic-pin-head">
        <path d="M0-8c-19-19-13-33 0-33s19 14 0 33z" />
        <Glyph name={props.job} stroke="#fff" transform="translate(0 -29) scale(.7)" />
        <text class="pandemic-name" y="-47">
          {names[props.seat]}
        </text>
      </g>
    </g>
  );
}

/** What happens at a city. In an outbreak, cubes run along the links. */
function Effect({ event, id }: { event: Event; id: string }) {
  const city = cityNamed(id);
  if (event.id === "move" || event.id === "dispatch") return null;
  const harmful = ["infect", "overflow", "outbreak"].includes(event.id);
  return (
    <g transform={at(city)} class={harmful ? "pandemic-harm" : "pandemic-relief"}>
      <circle class="pandemic-ripple" r={event.id === "outbreak" ? 120 : 52} />
      {event.id === "outbreak" &&
        event.args.reached.map((other) => {
          const { x, y } = seenFrom(city, cityNamed(other));
          const way = { "--x": `${x - city.x}px`, "--y": `${y - city.y - 22}px` };
          return (
            <g key={other} class="pandemic-spreading" style={way}>
              <Cube colour={event.args.colour} />
            </g>
          );
        })}
    </g>
  );
}
