import type { Colour } from "../board/shown";
import { Lab, Pawn, SHAPES } from "./drawings";

const TINTS = { blue: "#3d8bfd", yellow: "#ffc933", black: "#22252d", red: "#ff7a2f" };
const CITIES: [Colour, number, number, number][] = [
  ["blue", 62, 106, 2],
  ["blue", 128, 76, 1],
  ["yellow", 98, 146, 1],
  ["black", 196, 80, 2],
  ["yellow", 226, 142, 1],
  ["red", 262, 106, 3],
];

export function Cover() {
  return (
    <>
      <rect width="320" height="160" fill="#0a1c2e" />
      <circle cx="160" cy="215" r="197" fill="#35c9e8" opacity=".16" />
      <circle cx="160" cy="215" r="188" fill="#14507a" stroke="#7fe3f5" stroke-width="1.5" />
      <path
        d="M28 90l30-26 34-14 14 12-16 12 4 14-18 14 2 16 28 8 18 18-4 16H86l-12-30-26-10zM118 66l18-16 26-8 44-3 40 16 40 28 12 22-20 18-16-2-6 18-14-22-14-4 10 24-8 23h-46l-8-30-22-10 4-22 30-6-6-10-26 4-26 2z"
        fill="#2a8a86"
        stroke="#2a8a86"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <g fill="none" stroke="#7fe3f5" opacity=".22">
        {[50, 110, 160].map((width) => (
          <ellipse key={width} cx="160" cy="215" rx={width} ry="188" />
        ))}
        <path d="M52 61q108 34 216 0M2 113q158 50 316 0" />
      </g>
      <path
        d="M62 106l66-30 68 4 66 26-36 36-66-20-62 24zM128 76l32 46 36-42"
        fill="none"
        stroke="#d9f7ff"
        stroke-width="1.5"
      />
      <circle cx="262" cy="100" r="34" fill="#ff4d2e" opacity=".35" />
      {CITIES.map(([colour, x, y, cubes]) => (
        <g
          key={x}
          transform={`translate(${x} ${y})`}
          fill={TINTS[colour]}
          stroke="#fff"
          stroke-width="1.4"
        >
          <circle r="5.5" />
          {Array.from({ length: cubes }, (_, place) => (
            <path
              key={place}
              d={SHAPES[colour]}
              transform={`translate(${(place - (cubes - 1) / 2) * 16} -17)`}
            />
          ))}
        </g>
      ))}
      <g transform="translate(160 116) scale(1.3)">
        <Lab />
      </g>
      {["medic", "scientist"].map((job, side) => (
        <g key={job} transform={`translate(${132 + side * 56} 124) scale(1.35)`}>
          <Pawn job={job} />
        </g>
      ))}
    </>
  );
}
