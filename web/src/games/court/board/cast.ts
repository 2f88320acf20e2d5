/**
 * What is printed on each card. In a picture, a digit is that face, "a" to "c" are dice that must
 * be alike, "x" is any die, "?" is a face of one's choice,
 * a space is a gap, and whatever stands in brackets is written out. A power is used by a tap, by picking
 * dice until it has enough, or by picking some and saying so.
 */
export const CAST = {
  fool: { row: 0, cost: "x", power: "[↻]x", use: "pick" },
  charlatan: { row: 0, cost: "x", power: "[+]x", use: "none" },
  farmer: { row: 1, cost: "aa", power: "[+]x", use: "none" },
  maid: { row: 1, cost: "1[/]3[/]5", power: "x[↑]", use: "pick" },
  philosopher: { row: 1, cost: "2[/]4[/]6", power: "[⇄2]", use: "pick" },
  laborer: { row: 1, cost: "xx[≥15]", power: "[+]1", use: "bring" },
  guard: { row: 1, cost: "aaa", power: "[+]2", use: "bring" },
  astronomer: { row: 2, cost: "aa bb", power: "[→]a", use: "pick" },
  merchant: { row: 2, cost: "xx[≥20]", power: "[↻]xx", use: "some" },
  hunter: { row: 2, cost: "aaaa", power: "[+]3", use: "bring" },
  pawnbroker: { row: 3, cost: "xx[≥30]", power: "[+]4", use: "bring" },
  noblewoman: { row: 3, cost: "aaa bb", power: "[↑1]", use: "some" },
  knight: { row: 3, cost: "aaaaa", power: "[+]5", use: "bring" },
  magician: { row: 3, cost: "12345", power: "[→]?", use: "pick" },
  alchemist: { row: 4, cost: "123456", power: "[⇄3]", use: "pick" },
  bishop: { row: 4, cost: "aa bb cc", power: "[+]6", use: "bring" },
  nobleman: { row: 4, cost: "aaa bbb", power: "[↑2]", use: "some" },
  general: { row: 4, cost: "aaaaaa", power: "[+]xx", use: "none" },
  queen: { row: 5, cost: "", power: "[+]?", use: "pick" },
  king: { row: 5, cost: "aaaaaaa", power: "", use: "none" },
} as const;

export type Name = keyof typeof CAST;

export const NAMES = Object.keys(CAST) as Name[];
