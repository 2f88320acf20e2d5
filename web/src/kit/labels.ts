/** Finds room for names on a map, in the map's own units. */
import type { Box, Point, Size } from "./camera";

export interface Label {
  id: string;
  size: Size;
  /** What it names. It goes just outside. */
  beside: Box;
  /** It is left out, if more than this share of it would lie on something else. */
  mayCover: number;
}

/** Across and down from what is named, the best first. A half lines their edges up. */
// biome-ignore format: a line a kind
const SIDES = [
  [0, 1], [0, -1], [1, 0], [-1, 0],
  [0.5, 1], [-0.5, 1], [0.5, -1], [-0.5, -1],
  [1, 0.6], [-1, 0.6], [1, -0.6], [-1, -0.6],
] as const;
const UNNOTICED = 0.01; // of a label's area
const UNREADABLE = 4; // how much worse it is to lie on another name, or off the map

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

function placesOf({ size, beside }: Label): Box[] {
  return SIDES.map(([across, down]) => {
    const reach = Math.abs(across) === 1 ? size.width + beside.width : size.width - beside.width;
    const x = beside.x + beside.width / 2 + (Math.sign(across) * reach) / 2;
    const y = beside.y + beside.height / 2 + (down * (size.height + beside.height)) / 2;
    return boxAround({ x, y }, size.width, size.height);
  });
}

/** Each label in turn takes the clearest place that is left, so the important ones come first. */
export function placeLabels(labels: Label[], pieces: Box[], map: Box): Map<string, Box> {
  const placed = new Map<string, Box>();
  for (const label of labels) {
    const area = label.size.width * label.size.height;
    const names = [...placed.values()];
    const covered = (box: Box, all: Box[]) => all.reduce((sum, at) => sum + overlap(box, at), 0);
    const costed = placesOf(label).map((box) => {
      const unreadable = covered(box, names) + area - overlap(box, map);
      return { box, cost: (covered(box, pieces) + UNREADABLE * unreadable) / area };
    });
    const best = costed.reduce((old, next) => (next.cost < old.cost - UNNOTICED ? next : old));
    if (best.cost <= label.mayCover + UNNOTICED) placed.set(label.id, best.box);
  }
  return placed;
}

let ruler: CanvasRenderingContext2D | null = null;

/** The room that a line of bold text takes, with a space to part it from the next. */
export function sizeOf(text: string, fontSize: number): Size {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) throw new Error("Text cannot be measured.");
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return { width: (ruler.measureText(`${text} `).width / 100) * fontSize, height: fontSize * 1.1 };
}

/** The scale in steps of a tenth, so that names keep their places through most of a zoom. */
export const roundedScale = (scale: number) => 1.1 ** Math.round(Math.log(scale) / Math.log(1.1));
