/** The coasts (Natural Earth, public domain), stretched so that they follow the cities. */

import { feature } from "topojson-client";
import atlas from "world-atlas/land-110m.json?coarse";
import { distance, type Point } from "../../../kit/camera";
import { CITIES } from "../board/world";

const REACHES = [300, 190, 130, 95, 80];
const ANTARCTIC = -60;

const projected = (longitude: number, latitude: number): Point => ({
  x: (longitude + 134) * 4.5,
  y: 415 - latitude * 5.5,
});

/** Pulls each point along with the cities near it: first whole regions, then ever smaller ones. */
function stretch(points: Point[]): void {
  const pins = CITIES.map((city) => ({ ...projected(city.longitude, city.latitude), city }));
  for (const reach of REACHES) {
    const pulls = pins.map(({ x, y, city }) => ({ x, y, dx: city.x - x, dy: city.y - y }));
    for (const point of [...points, ...pins]) {
      let [dx, dy, total] = [0, 0, 0.05];
      for (const pull of pulls) {
        const weight = Math.exp(-((distance(pull, point) / reach) ** 2));
        dx += weight * pull.dx;
        dy += weight * pull.dy;
        total += weight;
      }
      point.x += dx / total;
      point.y += dy / total;
    }
  }
}

/** A ring that crosses the date line goes on past it. */
function unbroken(ring: number[][]): Point[] {
  const turns = (degrees: number) => Math.round(degrees / 360) * 360;
  let last = ring[0]?.[0] ?? 0;
  const whole = ring.map(([longitude = 0, latitude = 0]): [number, number] => {
    last = longitude - turns(longitude - last);
    return [last, latitude];
  });
  const middle = whole.reduce((sum, [longitude]) => sum + longitude, 0) / whole.length;
  return whole.map(([longitude, latitude]) => projected(longitude - turns(middle - 15), latitude));
}

function outline(): string {
  const topology = JSON.parse(atlas);
  const land = feature(topology, topology.objects.land.geometries[0]);
  const rings = (land as unknown as GeoJSON.Feature<GeoJSON.MultiPolygon>).geometry.coordinates
    .flat()
    .filter((ring) => ring.some(([, latitude = 0]) => latitude > ANTARCTIC))
    .map(unbroken);
  stretch(rings.flat());
  const drawn = (ring: Point[]) => ring.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return rings.map((ring) => `M${drawn(ring).join(" ")}z`).join("");
}

export const LAND = outline();
