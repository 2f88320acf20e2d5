import { rising, without } from "../../../kit/lists";
import type { Name } from "./cast";
import { includesAll } from "./faces";

export interface LegalUse {
  move: string;
  old: number[];
  new: number[];
}

/** A character's legal moves, read from their notation: "alchemist 2 6 to 4 4", "queen 6". */
export function usesOf(name: Name, legal: string[]): LegalUse[] {
  const digits = (text = "") => [...text.replace(/\D/g, "")].map(Number);
  return legal
    .filter((move) => move.split(" ")[0] === name)
    .map((move) => {
      const [first, second] = move.slice(name.length).split(" to ");
      return name === "queen"
        ? { move, old: [], new: digits(first) }
        : { move, old: digits(first), new: digits(second) };
    });
}

/** What the picked dice could become. One of them may stay as it is. */
export function outcomes(uses: LegalUse[], picked: number[]): { move: string; faces: number[] }[] {
  return uses
    .filter((use) => use.new.length && includesAll(picked, use.old))
    .map((use) => ({ move: use.move, faces: rising([...without(picked, use.old), ...use.new]) }));
}
