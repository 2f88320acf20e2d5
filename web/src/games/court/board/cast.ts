import { useReference } from "../../../kit/table";
import type { Use } from "../view";

export type Name = Use["character"];

/**
 * What is printed on each card. In a picture, a digit is that face, "a" to "c" are dice that must
 * be alike, "x" is any die, "?" is a face of one's choice, a space is a gap, and whatever stands
 * in brackets is written out.
 */
export const CAST = {
  fool: { row: 0, cost: "x", power: "[↻]x" },
  charlatan: { row: 0, cost: "x", power: "[+]x" },
  farmer: { row: 1, cost: "aa", power: "[+]x" },
  maid: { row: 1, cost: "1[/]3[/]5", power: "x[↑]" },
  philosopher: { row: 1, cost: "2[/]4[/]6", power: "[⇄2]" },
  laborer: { row: 1, cost: "xx[≥15]", power: "[+]1" },
  guard: { row: 1, cost: "aaa", power: "[+]2" },
  astronomer: { row: 2, cost: "aa bb", power: "[→]a" },
  merchant: { row: 2, cost: "xx[≥20]", power: "[↻]xx" },
  hunter: { row: 2, cost: "aaaa", power: "[+]3" },
  pawnbroker: { row: 3, cost: "xx[≥30]", power: "[+]4" },
  noblewoman: { row: 3, cost: "aaa bb", power: "[↑1]" },
  knight: { row: 3, cost: "aaaaa", power: "[+]5" },
  magician: { row: 3, cost: "12345", power: "[→]?" },
  alchemist: { row: 4, cost: "123456", power: "[⇄3]" },
  bishop: { row: 4, cost: "aa bb cc", power: "[+]6" },
  nobleman: { row: 4, cost: "aaa bbb", power: "[↑2]" },
  general: { row: 4, cost: "aaaaaa", power: "[+]xx" },
  queen: { row: 5, cost: "", power: "[+]?" },
  king: { row: 5, cost: "aaaaaaa", power: "" },
} satisfies Record<Name, { row: number; cost: string; power: string }>;

export const NAMES = Object.keys(CAST) as Name[];

interface Reference {
  copies: Partial<Record<Name, number[]>>;
  /** A power is used by a tap, by picking dice until it has enough, or by picking any and saying so. */
  uses: Record<Name, "none" | "bring" | "pick" | "some">;
}

export const useCastFacts = () => useReference<Reference>();
