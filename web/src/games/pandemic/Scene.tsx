/** The world and what stands on it, as SVG. It needs no table, so the rules page draws it too. */
import { useT } from "../../i18n/texts";
import type { Point } from "../../kit/camera";
import { classes } from "../../kit/classes";
import { Cube, Lab, Pawn, SHAPES } from "./art";
import { LAND } from "./land";
import { COLOURS, type Cubes, FULL, type Pieces } from "./view";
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

interface CitiesProps {
  pieces: Pieces;
  cities?: City[];
  /** Cities whose cards the player holds. */
  held?: string[];
  /** Cities that can be reached, or chosen. */
  offered?: string[];
}

export function Cities({ pieces, cities = CITIES, held = [], offered = [] }: CitiesProps) {
  const t = useT();
  return (
    <>
      {cities.map((city) => {
        const { id, colour } = city;
        const cubes = pieces.cubes[id] ?? {};
        return (
          <g key={id} transform={at(city)} data-city={id}>
            <g class={`pandemic-mark pandemic-${colour}`}>
              {Object.values(cubes).includes(FULL) && <circle class="pandemic-brink" r="35" />}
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
              <text class="pandemic-name" y="27">
                {t(`card.${id}`)}
              </text>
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

export function Pawns({ pieces, current }: { pieces: Pieces; current?: number }) {
  const { pawns, roles } = pieces;
  return (
    <>
      {pawns.map((id, seat) => {
        const { x, y } = cityNamed(id);
        const before = pawns.slice(0, seat).filter((other) => other === id).length;
        return (
          <g key={roles[seat]} class="pandemic-pawn" style={{ translate: `${x}px ${y}px` }}>
            <g class="pandemic-mark">
              <g class="pandemic-pawn" style={{ translate: `${23 + before * PAWN_STEP}px -1px` }}>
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
