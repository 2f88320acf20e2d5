import { useMemo } from "preact/hooks";
import { CAST, type Name } from "../board/cast";
import { dot, LOOKS, type Shape } from "./looks";

/** A bust before the colour of its row, filling the element that holds it. */
export const Portrait = ({ name }: { name: Name }) => useMemo(() => draw(name), [name]);

function draw(name: Name) {
  const { skin, coat, behind = [], clothes, head } = LOOKS[name];
  const shapes: Shape[] = [
    ["#fff2", dot(50, 50, 42)],
    ...behind,
    [coat, "M14 100c2-20 14-30 36-30s34 10 36 30z"],
    [skin, "M43 60h14v12q-7 6-14 0z"],
    ...clothes,
    [skin, `M33 46c0-24 34-24 34 0 0 30-34 30-34 0${dot(33, 50, 3)}${dot(67, 50, 3)}`],
    ["#e0554433", dot(39.5, 55, 3.6) + dot(60.5, 55, 3.6)],
    ["#2a2230", dot(43, 48, 2) + dot(57, 48, 2)],
    ["#0003", "M50 49l-2 5h3", 1.3],
    ["#8a3328", "M45 59q5 4 10 0", 1.7],
    ...head,
  ];
  return (
    <svg
      class={`court-portrait court-row-${CAST[name].row}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      {shapes.map(([colour, path, width], index) =>
        width ? (
          <path key={index} d={path} fill="none" stroke={colour} stroke-width={width} />
        ) : (
          <path key={index} d={path} fill={colour} />
        ),
      )}
    </svg>
  );
}
