/** The cities and their links, and where they are drawn. */
import board from "../../../../../src/hoitoi/games/pandemic/board.csv?raw";
import type { Box, Point } from "../../../kit/camera";
import type { Colour } from "./shown";

export const WORLD: Box = { x: -20, y: 5, width: 1405, height: 690 };

// At their true places, the cities of Europe, Japan and the east coast would hide one another.
// biome-ignore format: a line a region
const PLACES: Record<string, [number, number]> = {
  san_francisco: [80, 195], chicago: [190, 150], toronto: [285, 130], new_york: [375, 165],
  washington: [330, 238], atlanta: [215, 236],
  los_angeles: [90, 290], mexico_city: [175, 335], miami: [290, 318], bogota: [285, 410],
  lima: [235, 495], santiago: [250, 605], buenos_aires: [350, 595], sao_paulo: [415, 505],
  london: [505, 105], essen: [612, 88], st_petersburg: [722, 62], madrid: [490, 232],
  paris: [572, 176], milan: [668, 158],
  algiers: [592, 280], istanbul: [715, 228], moscow: [800, 132], cairo: [685, 318],
  baghdad: [785, 278], tehran: [865, 200], riyadh: [795, 372], karachi: [882, 305],
  delhi: [962, 248], mumbai: [895, 395], chennai: [972, 445], kolkata: [1030, 305],
  lagos: [560, 410], khartoum: [705, 410], kinshasa: [625, 490], johannesburg: [695, 580],
  beijing: [1090, 145], seoul: [1188, 132], tokyo: [1275, 180], shanghai: [1112, 232],
  osaka: [1280, 270], taipei: [1208, 312], hong_kong: [1120, 328], bangkok: [1052, 392],
  ho_chi_minh_city: [1128, 462], manila: [1232, 420], jakarta: [1060, 535], sydney: [1275, 592],
};

export interface City extends Point {
  id: string;
  colour: Colour;
  latitude: number;
  longitude: number;
  links: string[];
}

export const CITIES: City[] = board
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"))
  .slice(1)
  .map((line) => {
    const [id = "", colour, latitude, longitude, links = ""] = line.split(",");
    const [x, y] = PLACES[id] ?? [0, 0];
    const place = { x, y, latitude: Number(latitude), longitude: Number(longitude) };
    return { id, colour: colour as Colour, links: links.split(" "), ...place };
  });

const BY_ID = new Map(CITIES.map((city) => [city.id, city]));

export const isCity = (id: string) => BY_ID.has(id);

export function cityNamed(id: string | undefined): City {
  const city = BY_ID.get(id ?? "");
  if (!city) throw new Error(`${id} is not a city`);
  return city;
}

/** Where `to` lies for someone at `from`: across the Pacific, that is beyond the map's edge. */
export function seenFrom(from: Point, to: Point): Point {
  return { x: to.x - Math.round((to.x - from.x) / WORLD.width) * WORLD.width, y: to.y };
}

/** Where the link from `from` ends: at `to`, or at the map's edge. */
export function linkEnd(from: Point, to: Point): Point {
  const end = seenFrom(from, to);
  if (end.x === to.x) return to;
  const x = WORLD.x + (end.x < from.x ? 0 : WORLD.width);
  return { x, y: from.y + ((end.y - from.y) * (x - from.x)) / (end.x - from.x) };
}
