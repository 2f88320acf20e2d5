/** Who this browser is to the server that answers today. */
import { failedWith, refusedFor } from "./refused";
import { recall, remember } from "./stored";
import { isSamePlayer, preferToken, savedTokens, saveToken } from "./tokens";
import { send } from "./transport";
import type { Asked, Profile, RecoveryAnswer, Session } from "./types";

const MOST_OFFERED = 100;
const EAGER_MS = 4000;
const IDLE_MS = 60_000;

/** A request to the server's owner. */
export type PendingRecovery = Asked & RecoveryAnswer & { database: string };

export interface SessionState extends Session {
  /** The server has been asked, even if it has not answered. */
  ready: boolean;
  /** It wants its password. */
  locked: boolean;
  /** This is its tunnel, and the browser is no player's. */
  uninvited: boolean;
  token: string | null;
  name: string | null;
  profile: Profile | null;
  asking: PendingRecovery | null;
  /** Rises when the browser turns out to be someone else, so that the page starts afresh. */
  epoch: number;
}

const [last] = savedTokens();
let current: SessionState = {
  ready: false,
  locked: false,
  uninvited: false,
  token: last?.token ?? null,
  name: last?.name ?? null,
  profile: null,
  asking: null,
  epoch: 0,
  database: "",
  tokens: [],
  recovered: null,
};
let defaultNames: string[] = [];
let queue: Promise<unknown> = Promise.resolve();
let timer = 0;
let lastPublished = ""; // most checks find nothing new, and should redraw nothing
const watchers = new Set<() => void>();

export const session = () => current;

export function watchSession(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function updateSession(news: Partial<SessionState>): void {
  current = { ...current, ...news };
  const before = lastPublished;
  lastPublished = JSON.stringify([current, savedTokens()]);
  if (lastPublished !== before) for (const watcher of watchers) watcher();
}

/** `names` are what a player is called before they have chosen a name. */
export function startSession(names: string[]): void {
  defaultNames = names;
  addEventListener("storage", ({ key }) => key === "hoitoi.identity" && refreshQuietly()); // another tab
  document.addEventListener("visibilitychange", () => document.hidden || refreshQuietly());
  refreshQuietly();
}

export const refreshQuietly = () => refreshSession().catch(() => updateSession({ ready: true }));

/** Asks the server afresh, once `first` is done. No two of these overlap. */
export function refreshSession(first?: () => Promise<unknown>): Promise<void> {
  const turn = queue.then(first).then(load).finally(checkLater);
  queue = turn.catch(() => {});
  return turn;
}

function checkLater(): void {
  const { profile, asking, locked } = current;
  const isUnrecognised = !profile && !locked && savedTokens().length > 0;
  const isEager = profile?.is_owner || isUnrecognised || (asking && asking.state !== "refused");
  const check = () => (isEager || (profile && !document.hidden)) && refreshQuietly();
  clearTimeout(timer);
  timer = setTimeout(check, isEager ? EAGER_MS : IDLE_MS);
}

async function load(): Promise<void> {
  const offered = savedTokens().map(({ token }) => token);
  const found = await send<Session>("POST", "/app/session", null, {
    tokens: offered.slice(0, MOST_OFFERED),
  });
  const asking = await checkRecovery(found.database);
  if (asking?.state === "approved") return load();

  const token = found.tokens[0] ?? null;
  const profile = token ? await profileOf(token) : null;
  const name = profile && !defaultNames.includes(profile.name) ? profile.name : null;
  for (const each of found.tokens) saveToken({ token: each, database: found.database });
  if (token && profile) preferToken({ token, name });
  const isAnother = current.ready && !isSamePlayer(token, current.token);
  const locked = token ? !profile : current.locked;
  const uninvited = !token && current.uninvited;
  const epoch = current.epoch + Number(isAnother);
  updateSession({ ...found, ready: true, token, name, profile, asking, locked, uninvited, epoch });
}

/** Null while the server wants its password. */
const profileOf = (token: string) =>
  send<Profile>("GET", "/app/me", token).catch((error) =>
    refusedFor(error, "password_needed") ? null : Promise.reject(error),
  );

async function checkRecovery(database: string): Promise<PendingRecovery | null> {
  const asking = recall<PendingRecovery>("asking");
  if (asking?.database !== database) return null;
  const { state } = await send<RecoveryAnswer>("POST", "/app/recovery/answer", asking.token).catch(
    (error): RecoveryAnswer | Promise<never> =>
      failedWith(error, 401) ? { state: "refused" } : Promise.reject(error),
  );
  if (state === "approved") {
    preferToken({ token: asking.token });
    remember("asking", null);
  }
  return { ...asking, state };
}
