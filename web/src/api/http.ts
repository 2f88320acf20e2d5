import type { Problem } from "./types";

export const OFFLINE = 0;
/** Statuses that pass: the same request may do in a moment. */
export const PASSING = [OFFLINE, 429, 503];
const TIMEOUT_MS = 25_000;

export class Refused extends Error {
  constructor(readonly problem: Pick<Problem, "status" | "key" | "args">) {
    super(problem.key);
  }
}

const offline = () => Promise.reject(new Refused({ status: OFFLINE, key: "offline", args: {} }));

export const failedWith = (error: unknown, ...statuses: number[]) =>
  error instanceof Refused && statuses.includes(error.problem.status);

export const refusedFor = (error: unknown, key: string) =>
  error instanceof Refused && error.problem.key === `refuse.${key}`;

/** One request, by whoever holds `token`. */
export async function send<T>(
  method: "GET" | "POST",
  path: string,
  token: string | null,
  body?: object,
): Promise<T> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(body && !isFile && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(offline);
  if (response.status === 204) return undefined as T;
  const answer = await response.json().catch(offline); // a proxy answers in HTML while it is down
  if (!response.ok) throw new Refused(answer);
  return answer;
}
