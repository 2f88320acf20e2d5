/** Moves that the real engines made, as tools/sample_moves.py prints them. */
// @ts-expect-error With Node's types installed, the pages could use its globals unnoticed.
import { execFileSync } from "node:child_process";
import type { TextFile } from "../../src/i18n/format";

const PYTHON = import.meta.env.PYTHON ?? "../.venv/bin/python";
const GAMES = import.meta.env.GAMES ?? "8";

export interface Viewer {
  before: Record<string, unknown>;
  events: { id: string; args: Record<string, unknown> }[];
  after: Record<string, unknown>;
}

export interface Move {
  seed: number;
  number: number;
  seat: number;
  move: string;
  /** Some of the moves that the seat could have made. */
  legal: [move: string, meaning: [key: string, args: Record<string, unknown>] | null][];
  /** Each seat, and then a spectator. */
  viewers: Viewer[];
}

export const python = (args: string[], input = ""): string =>
  execFileSync(PYTHON, args, { input, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });

export interface Sample {
  texts: TextFile;
  reference: unknown;
  moves: Move[];
}

interface Setup {
  players: number;
  options: object;
  habits: string[];
}

/** Without `setups`, the games have options drawn at random. */
export function sampleMoves(game: string, setups?: Setup[]): Sample {
  const printed = python(["../tools/sample_moves.py", game, JSON.stringify(setups) ?? GAMES]);
  const [facts, ...moves] = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ...facts, moves };
}
