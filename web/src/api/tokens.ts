/**
 * Every token that this browser has been given. None is ever discarded: a server that refuses one
 * may only be running on another database today.
 */
import { recall, remember } from "./stored";

export interface Kept {
  token: string;
  /** The id of the database that last accepted it. */
  database?: string;
  name?: string | null;
  /** Only on the device that made it. The server cannot show it again. */
  key?: string;
  keyIsSafe?: boolean;
}

/** What follows the dot changes with the server's password. */
export const isSamePlayer = (one: string | null, other: string | null) =>
  one?.split(".")[0] === other?.split(".")[0];

/** The one last used comes first. That is `identity`, which is all that the first release kept. */
export function keptTokens(): Kept[] {
  const all = recall<Kept[]>("tokens") ?? [];
  const last = recall<Kept>("identity");
  if (!last?.token) return all;
  const isLast = ({ token }: Kept) => isSamePlayer(token, last.token);
  return [{ ...all.find(isLast), ...last }, ...all.filter((each) => !isLast(each))];
}

/** Adds to what is known of a token. A new one goes last. */
export function keep(news: Kept): void {
  const all = keptTokens();
  const known = all.find(({ token }) => isSamePlayer(token, news.token));
  if (known) Object.assign(known, news);
  remember("tokens", known ? all : [...all, news]);
}

/** Makes it the first that a server is offered. */
export function prefer(news: Kept): void {
  keep(news);
  const name = news.name ?? keptAs(news.token)?.name ?? null;
  remember("identity", { token: news.token, name });
  remember("tokens", keptTokens());
}

export const keptAs = (wanted: string | null) =>
  keptTokens().find(({ token }) => isSamePlayer(token, wanted));
