/** The world and what stands on it, as SVG. It needs no table, so the rules page draws it too. */
import { useT } from "../../../i18n/texts";
import { type Box, clamp, type Point } from "../../../kit/camera";
import { classes } from "../../../kit/classes";
import { boxAround } from "../../../kit/labels";
import { useSight } from "../../../kit/sight";
import { Cube, Lab, Pawn, SHAPES } from "../art/drawings";
import { LAND } from "../art/land";
import { COLOURS, type Cubes, fullColour, type Pieces } from "./shown";
import { CITIES, type City, cityNamed, linkEnd } from "./world";

const CUBE_STEP = 20;
const PAWN_STEP = 13;

const LINKS = CITIES.flatMap((from) =>
  from.links.map(cityNamed).map((to) => ({ from, to, end: linkEnd(from, to) })),
).filter(({ from, to, end }) => end !== to || from.id < to.id);

const GRID = Array.from({ length: 24 }, (_, line) => (line - 6) * 112.5)
  .map((at) => `M${at} -700v2100M-700 ${at}h2800`)
  .join("");

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

const slant = (a: Point, b: Point) => (Math.atan((b.y - a.y) / (b.x - a.x)) * 180) / Math.PI;

/** From afar the pieces grow. */
const boostAt = (scale: number) => clamp(0.44 / scale, 1, 1.55);

export const useBoost = () => boostAt(useSight().scale);

/** The room that a city's disc takes, and then whatever stands there, as they are drawn below. */
export function footprint(city: City, pieces: Pieces, held: string[], scale: number): Box[] {
  const { id, x, y } = city;
  const boost = boostAt(scale);
  const box = (right: number, down: number, width: number, height: number) =>
    boxAround({ x: x + right * boost, y: y + down * boost }, width * boost, height * boost);
  const rows = Object.values(pieces.cubes[id] ?? {}).filter(Boolean);
  const pawns = pieces.pawns.filter((place) => place === id);
  return [
    box(0, 0, 28, 30),
    ...rows.map((count, row) => box(0, -23 - row * CUBE_STEP, count * CUBE_STEP, CUBE_STEP)),
    ...pawns.map((_, before) => box(23 + before * PAWN_STEP, 0, 22, 30)),
    ...(pieces.labs.includes(id) ? [box(held.includes(id) ? -31 : -24, 0, 22, 22)] : []),
  ];
}

export function Ground() {
  const t = useT();
  return (
    <>
      <path class="pandemic-grid" d={GRID} />
      <path class="pandemic-land" d={LAND} />
      <path
        class="pandemic-links"
        d={LINKS.map(({ from, end }) => `M${from.x} ${from.y}L${end.x} ${end.y}`).join("")}
      />
      {LINKS.filter(({ to, end }) => end !== to).map(({ from, to, end }) => (
        <text
          key={from.id + to.id}
          class="pandemic-beyond"
          transform={`${at(end)} rotate(${slant(from, end)})`}
          x={end.x > from.x ? -14 : 14}
          y="-5"
          text-anchor={end.x > from.x ? "end" : "start"}
        >
          {t(`card.${to.id}`)}
        </text>
      ))}
    </>
  );
}

/** A glow under each city that is about to break out. */
export function Brinks({ pieces }: { pieces: Pieces }) {
  const boost = useBoost();
  const full = CITIES.filter(({ id }) => fullColour(pieces, id));
  return (
    <>
      {full.map(({ id, x, y }) => (
        <circle key={id} class="pandemic-brink" cx={x} cy={y - 9 * boost} r={35 * boost} />
      ))}
    </>
  );
}

interface CitiesProps {
  pieces: Pieces;
  cities?: City[];
  /** Cities whose cards the player holds. */
  held?: string[];
  /** Cities that can be reached, or chosen. */
  offered?: string[];
}

export function Cities({ pieces, cities = CITIES, held = [], offered = [] }: CitiesProps) {
  const boost = useBoost();
  return (
    <>
      {cities.map((city) => {
        const { id, colour } = city;
        const cubes = pieces.cubes[id] ?? {};
        return (
          <g key={id} transform={at(city)} data-city={id}>
            <g class={`pandemic-${colour}`} transform={`scale(${boost})`}>
              {pieces.quarantined.includes(id) && <circle class="pandemic-quarantine" r="17" />}
              {offered.includes(id) && <circle class="pandemic-offered" r="13.5" />}
              {held.includes(id) && (
                <rect class="pandemic-held" x="-17" y="-9" width="13" height="18" rx="2" />
              )}
              <circle class="pandemic-disc" r="9" />
              <path class="pandemic-emblem" d={SHAPES[colour]} transform="scale(.5)" />
              {pieces.labs.includes(id) && (
                <g transform={`translate(${held.includes(id) ? -31 : -24} -1)`}>
                  <g class="pandemic-arriving">
                    <Lab />
                  </g>
                </g>
              )}
              <CubeRows cubes={cubes} />
            </g>
          </g>
        );
      })}
    </>
  );
}

function CubeRows({ cubes }: { cubes: Cubes }) {
  return (
    <>
      {COLOURS.filter((colour) => cubes[colour]).map((colour, row) => {
        const count = cubes[colour] ?? 0;
        return Array.from({ length: count }, (_, place) => (
          <g
            key={colour + place}
            transform={`${at({ x: (place - (count - 1) / 2) * CUBE_STEP, y: -23 - row * CUBE_STEP })} scale(1.3)`}
          >
            <g class="pandemic-arriving">
              <Cube colour={colour} />
            </g>
          </g>
        ));
      })}
    </>
  );
}

const shifted = (x: number, y: number) => ({ transform: `translate(${x}px, ${y}px)` });

export function Pawns({ pieces, current }: { pieces: Pieces; current?: number }) {
  const { pawns, roles } = pieces;
  const boost = useBoost();
  return (
    <>
      {pawns.map((id, seat) => {
        const { x, y } = cityNamed(id);
        const before = pawns.slice(0, seat).filter((other) => other === id).length;
        return (
          <g key={roles[seat]} class="pandemic-pawn" style={shifted(x, y)}>
            <g transform={`scale(${boost})`}>
              <g class="pandemic-pawn" style={shifted(23 + before * PAWN_STEP, -1)}>
                <g class={classes(seat === current && "pandemic-on-turn")}>
                  <Pawn job={roles[seat] ?? ""} />
                </g>
              </g>
            </g>
          </g>
        );
      })}
    </>
  );
}
