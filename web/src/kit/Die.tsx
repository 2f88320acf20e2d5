import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import { prefersReducedMotion } from "./Stage";
import "./die.css";

// Each face's pips, as places in a 3 × 3 grid.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const TUMBLE_MS = 620;
const TURN_MS = 380;

/** One face, as SVG content for a 100 × 100 box. As on Chinese dice, the 1 and the 4 are red. */
export function DieFace({ face, ...props }: { face: number } & JSX.IntrinsicElements["g"]) {
  return (
    <g {...props}>
      <rect width="100" height="100" rx="19" fill="#d9cdb4" />
      <rect x="3" y="2" width="94" height="92" rx="18" fill="#fffaf0" />
      {[...(PIPS[face] ?? "")].map(Number).map((place) => (
        <circle
          key={place}
          cx={26 + 24 * (place % 3)}
          cy={24 + 24 * Math.floor(place / 3)}
          r={face === 1 ? 17 : 10}
          fill={face === 1 || face === 4 ? "#c0261c" : "#1f2433"}
        />
      ))}
    </g>
  );
}

export interface DieProps {
  /** 0 is blank. */
  face: number;
  /** Unique on the stage. A die with an id glides from place to place. */
  id?: string;
  /** The anchor from which it arrives when it first appears. */
  from?: string;
  /** How often it has been rolled. It tumbles when this rises, and turns over for any other face. */
  rolls?: number;
  /** What a screen reader says. Without it the die is decoration. */
  label?: string;
  class?: string;
}

/** A die as wide as `--die-size`. */
export function Die({ face, id, from, rolls, label, ...props }: DieProps) {
  const cube = useRef<HTMLSpanElement>(null);
  const last = useRef({ face, rolls });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { face, rolls };
    if (!cube.current || rolls === undefined || !face || prefersReducedMotion()) return;
    if (rolls > (before.rolls ?? rolls)) tumble(cube.current);
    else if (face !== before.face) turnOver(cube.current);
  }, [face, rolls]);
  return (
    <span
      class={classes("die", props.class)}
      data-piece={id}
      data-from={from}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <span ref={cube} class="die-cube">
        {(rolls === undefined || !face ? [face] : sides(face)).map((side, index) => (
          <svg key={index} viewBox="0 0 100 100" aria-hidden="true">
            <DieFace face={side} />
          </svg>
        ))}
      </span>
    </span>
  );
}

/** Front and back, right and left, top and bottom: opposite sides add up to seven. */
function sides(front: number): number[] {
  const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others].flatMap((face) => [face, 7 - face]);
}

const pose = (x: number, y: number, z: number) =>
  `rotateZ(${z}deg) rotateX(${x}deg) rotateY(${y}deg)`;
const upTo = (most: number) => (Math.random() * 2 - 1) * most;

function tumble(cube: HTMLElement): void {
  const duration = TUMBLE_MS * (0.75 + Math.random() / 4);
  const spin = [pose(560 + upTo(120), upTo(400), upTo(90)), pose(0, 0, 0)];
  cube.animate({ transform: spin }, { duration, easing: "cubic-bezier(0.2, 0.5, 0.4, 1)" });
  const bounces = [`${upTo(70)}% 60%`, `${upTo(30)}% -55%`, "0 0", "0 -14%", "0 0"];
  cube.animate({ translate: bounces, easing: "ease-in-out" }, duration);
}

function turnOver(cube: HTMLElement): void {
  const frames = { transform: [pose(0, -180, 0), pose(0, 0, 0)], translate: ["0", "0 -20%", "0"] };
  cube.animate(frames, { duration: TURN_MS, easing: "ease-out" });
}
