import type { ComponentChildren } from "preact";
import type { Box } from "../../../kit/camera";
import { SightContext } from "../../../kit/sight";
import { Scenery } from "../art/Scenery";
import { BOUNDS } from "./geography";

const USUAL_WIDTH = 340; // pixels, by which names and pieces are sized

/** A still picture of the map, or of a part of it. */
export function Chart(props: { label: string; part?: Box; children: ComponentChildren }) {
  const { x, y, width, height } = props.part ?? BOUNDS;
  const scale = USUAL_WIDTH / width;
  return (
    <svg
      class="transamerica-chart"
      role="img"
      aria-label={props.label}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ "--scale": String(scale) }}
    >
      <Scenery />
      <SightContext.Provider value={{ x, y, width, height, scale }}>
        {props.children}
      </SightContext.Provider>
    </svg>
  );
}
