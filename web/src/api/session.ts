/** Who this browser is to the server that answers today. */
import { failedWith, refusedFor, send } from "./http";
import { recall, remember } from "./stored";
import { isSamePlayer, keep, keptTokens, prefer } from "./tokens";
import type { Asked, Profile, RecoveryAnswer, Session } from "./types";

const MOST_OFFERED = 100;
const EAGER_MS = 4000;
const IDLE_MS = 60_000;

/** A request to the server's owner. */
export type Asking = Asked & RecoveryAnswer & { database: string };

export interface Standing extends Session {
  /** The server has been asked, even if it has not answered. */
  ready: boolean;
  /** It wants its password. */
  locked: boolean;
  token: string | null;
  name: string | null;
  profile: Profile | null;
  asking: Asking | null;
  /** Rises when the browser turns out to be someone else, so that the page starts afresh. */
  epoch: number;
}

const [last] = keptTokens();
let standing: Standing = {
  ready: false,
  locked: false,
  token: last?.token ?? null,
  name: last?.name ?? null,
  profile: null,
  asking: null,
  epoch: 0,
  database: "",
  tokens: [],
  recovered: null,
};
let standIns: string[] = [];
let queue: Promise<unknown> = Promise.resolve();
let timer = 0;
let told = ""; // most checks find nothing new, and should redraw nothing
const watchers = new Set<() => void>();

export const session = () => standing;

export function watchSession(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function change(news: Partial<Standing>): void {
  standing = { ...standing, ...news };
  const before = told;
  told = JSON.stringify([standing, keptTokens()]);
  if (told !== before) for (const watcher of watchers) watcher();
}

/** `names` are what a player is called before they have chosen a name. */
export function keepSession(names: string[]): void {
  standIns = names;
  addEventListener("storage", ({ key }) => key === "hoitoi.identity" && recheck()); // another tab
  document.addEventListener("visibilitychange", () => document.hidden || recheck());
  recheck();
}

export const recheck = () => resume().catch(() => change({ ready: true }));

/** Asks the server afresh, once `first` is done. No two of these overlap. */
export function resume(first?: () => Promise<unknown>): Promise<void> {
  const turn = queue.then(first).then(load).finally(checkLater);
  queue = turn.catch(() => {});
  return turn;
}

function checkLater(): void {
  const { profile, asking, locked } = standing;
  const isAdrift = !profile && !locked && keptTokens().length > 0;
  const isEager = profile?.is_owner || isAdrift || (asking && asking.state !== "refused");
  const check = () => (isEager || (profile && !document.hidden)) && recheck();
  clearTimeout(timer);
  timer = setTimeout(check, isEager ? EAGER_MS : IDLE_MS);
}

async function load(): Promise<void> {
  const offered = keptTokens().map(({ token }) => token);
  const found = await send<Session>("POST", "/app/session", null, {
    tokens: offered.slice(0, MOST_OFFERED),
  });
  const asking = await hearOwner(found.database);
  if (asking?.state === "approved") return load();

  const token = found.tokens[0] ?? null;
  const profile = token ? await profileOf(token) : null;
  const name = profile && !standIns.includes(profile.name) ? profile.name : null;
  for (const each of found.tokens) keep({ token: each, database: found.database });
  if (token && profile) prefer({ token, name });
  const isAnother = standing.ready && !isSamePlayer(token, standing.token);
  const locked = token ? !profile : standing.locked;
  const epoch = standing.epoch + Number(isAnother);
  change({ ...found, ready: true, token, name, profile, asking, locked, epoch });
}

/** Null while the server wants its password. */
const profileOf = (token: string) =>
  send<Profile>("GET", "/app/me", token).catch((error) =>
    refusedFor(error, "password_needed") ? null : Promise.reject(error),
  );

async function hearOwner(database: string): Promise<Asking | null> {
  const asking = recall<Asking>("asking");
  if (asking?.database !== database) return null;
  const { state } = await send<RecoveryAnswer>("POST", "/app/recovery/answer", asking.token).catch(
    (error): RecoveryAnswer | Promise<never> =>
      failedWith(error, 401) ? { state: "refused" } : Promise.reject(error),
  );
  if (state === "approved") {
    prefer({ token: asking.token });
    remember("asking", null);
  }
  return { ...asking, state };
}
