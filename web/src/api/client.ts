import { recall, remember } from "./stored";
import type { Problem } from "./types";

/** `name` is null while the player goes by a stand-in name. */
export interface Identity {
  token: string;
  name: string | null;
}

export const OFFLINE = 0;
/** Statuses that pass: the same request may do in a moment. */
export const PASSING = [OFFLINE, 429, 503];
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

let locked = false;
const lockWatchers = new Set<(locked: boolean) => void>();

/** Tells whether the server wants its password, now and at each change. */
export function watchLock(watcher: (locked: boolean) => void): () => void {
  lockWatchers.add(watcher);
  watcher(locked);
  return () => lockWatchers.delete(watcher);
}

function setLocked(now: boolean): void {
  locked = now;
  for (const watcher of lockWatchers) watcher(now);
}

/** What a 401 means. The token is kept through a new password, so that the player is too. */
export function turnedAway({ key }: Pick<Problem, "key">): void {
  if (key === "refuse.password_needed") setLocked(true);
  if (key === "refuse.no_token") remember("identity", null); // it runs on another database
}

async function send(method: string, path: string, body?: object): Promise<Response> {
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
  if (response.ok) return response;
  const problem = await read(response);
  turnedAway(problem);
  throw new Refused(problem);
}

/** A proxy answers in HTML while the server is down. */
const read = (response: Response) => response.json().catch(() => Promise.reject(offline()));

async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await send(method, path, body);
  return response.status === 204 ? (undefined as T) : read(response);
}

export const getFile = async (path: string) => (await send("GET", path)).blob();
export const get = <T>(path: string) => call<T>("GET", path);
export const post = <T>(path: string, body?: object) => call<T>("POST", path, body);

/** Gives the server's password, as the same player if the server knows this browser. */
export async function enter(password: string, standIn: string): Promise<void> {
  const known = identity();
  const asked = { name: known?.name ?? standIn, password, token: known?.token };
  const { token } = await post<{ token: string }>("/players", asked);
  remember("identity", { token, name: known?.name ?? null });
  setLocked(false);
}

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
