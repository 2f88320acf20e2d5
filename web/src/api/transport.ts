/** All that the pages ask of whatever hosts their tables. */
import type { Problem, Room, Update, Verdict } from "./types";

export type Method = "GET" | "POST";

export interface Pointer {
  seat: number;
  at: string;
}

/** A move is answered by "changes", and a check by "checked"; or else either is "refused". */
export type Question = { move: string; seat?: number | null } & (
  | { type: "move"; turn: string }
  | { type: "check" }
);

export type Message =
  | Update
  | { type: "changes"; fields: Partial<Update>; answered?: number[] }
  | Room
  | Problem
  | { type: "refused"; id: number; problem: Problem }
  | { type: "checked"; id: number; verdict: Verdict }
  | { type: "pong" }
  | ({ type: "point" } & Pointer);

/** Who follows a table, and what they already have of it. */
export interface Hello {
  token?: string;
  since: number;
  chat_since: number;
  seat: number | null;
  watch?: boolean;
  room: boolean;
  changes: boolean;
  recent: number;
}

export interface Subscriber {
  /** Asked for at the moment when it is sent. */
  hello(): Hello;
  message(message: Message): void;
  /** The channel has ended, but not by `close`. */
  lost(): void;
}

export interface Channel {
  /** A channel that still works answers with a message. */
  ping(): void;
  /** Once its first update has come. The answer has the same `id`. */
  ask(question: Question & { id: number }): void;
  /** The subscriber hears nothing more. */
  close(): void;
}

export interface Transport {
  /**
   * One request, by whoever holds `token`. `path` is the API's, without "/api", and a body is JSON
   * unless it is a `Blob`. It fails with `Refused`, whose status is `OFFLINE` if nothing answers.
   */
  request<T>(method: Method, path: string, token: string | null, body?: object): Promise<T>;
  /** Follows a table. The subscriber is not called before this has returned. */
  subscribe(table: string, subscriber: Subscriber): Channel;
  /** An address from which the browser can save a table's record, for more than an hour. */
  recordUrl(table: string, token: string | null): Promise<string>;
}

let chosen: Transport | null = null;

/** The page's entry point calls this before it draws anything. */
export function setTransport(transport: Transport): void {
  chosen = transport;
}

export function transport(): Transport {
  if (!chosen) throw new Error("setTransport has not been called");
  return chosen;
}

export const send = <T>(method: Method, path: string, token: string | null, body?: object) =>
  transport().request<T>(method, path, token, body);
