import { recall, remember } from "./stored";
import type { Problem } from "./types";

/** `name` is null while the player goes by a stand-in name. */
export interface Identity {
  token: string;
  name: string | null;
}

export const OFFLINE = 0;
const TIMEOUT_MS = 25_000;

export class Refused extends Error {
  constructor(readonly problem: Pick<Problem, "status" | "key" | "args">) {
    super(problem.key);
  }
}

const offline = () => new Refused({ status: OFFLINE, key: "offline", args: {} });

export const failedWith = (error: unknown, ...statuses: number[]) =>
  error instanceof Refused && statuses.includes(error.problem.status);

export const identity = () => recall<Identity>("identity");

/** The server no longer knows this token, so it runs on another database. */
export const forgetIdentity = () => remember("identity", null);

async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const token = identity()?.token;
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(body && !isFile && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => Promise.reject(offline()));
  if (response.status === 204) return undefined as T;
  // A proxy answers in HTML while the server is down.
  const answer = await response.json().catch(() => Promise.reject(offline()));
  if (response.ok) return answer;
  if (response.status === 401) forgetIdentity();
  throw new Refused(answer);
}

export const get = <T>(path: string) => call<T>("GET", path);
export const post = <T>(path: string, body?: object) => call<T>("POST", path, body);

/** Takes on the name and seats of whoever made a personal link. */
export async function followLink(code: string): Promise<void> {
  remember("identity", await post<Identity>("/app/link", { code }));
}

/** Makes sure that the server knows this browser, under `name` if the player has typed one. */
export async function signIn(name: string | null, standIn: string): Promise<void> {
  const known = identity();
  const shown = name ?? known?.name ?? standIn;
  const next = { name: name ?? known?.name ?? null };
  try {
    if (known) {
      await post("/app/me", { name: shown });
      return remember("identity", { ...known, ...next });
    }
  } catch (error) {
    if (!failedWith(error, 401)) throw error;
  }
  const { token } = await post<{ token: string }>("/players", { name: shown });
  remember("identity", { token, ...next });
}
