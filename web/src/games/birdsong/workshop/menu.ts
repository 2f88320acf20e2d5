/** What the engine says that a design may hold. The forms are made from it. */
import { useReference } from "../../../kit/table";
import type { Design } from "../view";

export interface Field {
  kind: "number" | "flag" | "choice" | "choices" | "text";
  least?: number;
  most?: number;
  values?: string[];
  default?: unknown;
}

export type Fields = Record<string, Field>;
export type Section = Exclude<keyof Design, "name" | "seasons" | "sets" | "rules">;
/** The two kinds of thing that a designer adds. */
export type Kind = "sets" | "rules";

export interface Menu {
  sections: Record<Section, Fields>;
  season: Fields;
  set: Fields;
  part: Fields;
  rule: Fields;
  effects: Record<string, Fields>;
  sets_only: string[];
  most: Record<Kind | "parts" | "effects", number>;
}

/** Of the game's `reference`. */
export interface Catalogue {
  /** The owner's. */
  design: Design;
  menu: Menu;
  parts: Record<string, Design["rules"]>;
}

export const useCatalogue = () => useReference<Catalogue>();

export const defaultsOf = (fields: Fields = {}) =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.default]));
