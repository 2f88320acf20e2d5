/**
 * Every token that this browser has been given. None is ever discarded: a server that refuses one
 * may only be running on another database today.
 */
import { recall, remember } from "./stored";

export interface SavedToken {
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
export function savedTokens(): SavedToken[] {
  const all = recall<SavedToken[]>("tokens") ?? [];
  const last = recall<SavedToken>("identity");
  if (!last?.token) return all;
  const isLast = ({ token }: SavedToken) => isSamePlayer(token, last.token);
  return [{ ...all.find(isLast), ...last }, ...all.filter((each) => !isLast(each))];
}

/** Adds to what is known of a token. A new one goes last. */
export function saveToken(news: SavedToken): void {
  const all = savedTokens();
  const known = all.find(({ token }) => isSamePlayer(token, news.token));
  if (known) Object.assign(known, news);
  remember("tokens", known ? all : [...all, news]);
}

/** Makes it the first that a server is offered. */
export function preferToken(news: SavedToken): void {
  saveToken(news);
  const name = news.name ?? findSavedToken(news.token)?.name ?? null;
  remember("identity", { token: news.token, name });
  remember("tokens", savedTokens());
}

export const findSavedToken = (wanted: string | null) =>
  savedTokens().find(({ token }) => isSamePlayer(token, wanted));
