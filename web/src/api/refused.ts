import type { Problem } from "./types";

export const OFFLINE = 0;
/** The same request may do in a moment. */
export const TRANSIENT = [OFFLINE, 429, 503];

export class Refused extends Error {
  constructor(readonly problem: Pick<Problem, "status" | "key" | "args">) {
    super(problem.key);
  }
}

export const failedWith = (error: unknown, ...statuses: number[]) =>
  error instanceof Refused && statuses.includes(error.problem.status);

export const refusedFor = (error: unknown, key: string) =>
  error instanceof Refused && error.problem.key === `refuse.${key}`;
