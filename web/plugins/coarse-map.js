/** `map.json?coarse` is that TopoJSON on a coarser grid, which is a third smaller when compressed. */
import fs from "node:fs/promises";

const REQUEST = /^(.*\.json)\?coarse/;
/** World Atlas's grid is 400 m, though its smallest scale shows nothing under 50 km. */
const STEP = 25;

/** Each point is given from the one before it. */
function coarsened(arc) {
  let [x, y, last] = [0, 0, [0, 0]];
  return arc.map(([dx, dy]) => {
    [x, y] = [x + dx, y + dy];
    const before = last;
    last = [Math.round(x / STEP), Math.round(y / STEP)];
    return [last[0] - before[0], last[1] - before[1]];
  });
}

export const coarseMap = () => ({
  name: "coarse-map",
  enforce: "pre",
  load: {
    filter: { id: REQUEST },
    async handler(id) {
      const map = JSON.parse(await fs.readFile(REQUEST.exec(id)[1], "utf8"));
      map.transform.scale = map.transform.scale.map((scale) => scale * STEP);
      map.arcs = map.arcs.map(coarsened);
      return { code: `export default ${JSON.stringify(JSON.stringify(map))}`, moduleType: "js" };
    },
  },
});
