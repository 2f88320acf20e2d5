/** The coach's marks on a board. docs/contributors/adding-a-board.md tells how a board takes them. */
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "./classes";
import { useSight } from "./sight";
import "./mark.css";

export interface Marking {
  /** The same sign stands beside the move's name. */
  sign: string;
  name: string;
  /** Its move is the one that the player is reading about. */
  chosen: boolean;
  /** Its move was a mistake. */
  bad?: boolean;
}

/** By what is marked. Those of the chosen move come first. */
export const MarksContext = createContext(new Map<string, Marking>());

/** For a map: all the marks whose names start with `prefix`, by the rest of the name. */
export function useMarks(prefix: string): [string, Marking][] {
  return [...useContext(MarksContext)]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, marking]) => [name.slice(prefix.length), marking]);
}

export const lookOf = ({ chosen, bad }: Marking) => classes(chosen && "chosen", bad && "bad");

/** Rings its parent, while any of these names is marked. */
export function Mark({ of }: { of: string | undefined | (string | false)[] }) {
  const names = [of].flat();
  const marking = [...useContext(MarksContext)].find(([name]) => names.includes(name))?.[1];
  return marking ? (
    <span class={classes("mark", lookOf(marking))} aria-hidden="true">
      <b class="mark-sign">{marking.sign}</b>
    </span>
  ) : null;
}

/** The chosen move by name, if it has no piece or button on the board to ring, as a pass may not. */
export function MarkWithoutPiece() {
  const chosen = [...useContext(MarksContext).values()].find((marking) => marking.chosen);
  const [loose, setLoose] = useState(false);
  useLayoutEffect(() => {
    if (chosen) setLoose(!document.querySelector(".board .chosen:is(.mark, .map-sign)"));
  });
  return chosen && loose ? (
    <span class={classes("loose-mark", lookOf(chosen))} aria-hidden="true">
      <b class="mark-sign">{chosen.sign}</b>
      {chosen.name}
    </span>
  ) : null;
}

/** A sign on a map, as large at any zoom. */
export function MapSign({ x, y, marking }: { x: number; y: number; marking: Marking }) {
  const { scale } = useSight();
  return (
    <g
      class={classes("map-sign", lookOf(marking))}
      transform={`translate(${x} ${y}) scale(${1 / scale})`}
    >
      <circle r="9" />
      <text y="4.5">{marking.sign}</text>
    </g>
  );
}

/** Tells like things apart, so that a move that uses two of three marks two: "5/1", "5/2". */
export function numbered(items: (string | number)[]): string[] {
  return items.map((item, at) => {
    const alike = items.slice(0, at + 1).filter((other) => other === item);
    return `${item}/${alike.length}`;
  });
}
