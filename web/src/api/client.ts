/** Requests as this browser's player. */
import { invitationKey } from "./address";
import { Refused } from "./refused";
import { refreshQuietly, refreshSession, session, updateSession } from "./session";
import { preferToken } from "./tokens";
import { send, transport } from "./transport";
import type { Problem, Token } from "./types";

export { failedWith, OFFLINE, Refused, TRANSIENT } from "./refused";

/** `name` is null while the player goes by a stand-in name. */
export function identity(): { token: string; name: string | null } | null {
  const { token, name } = session();
  return token ? { token, name } : null;
}

export function handleUnauthorized({ key }: Pick<Problem, "key">): void {
  if (key === "refuse.password_needed") updateSession({ locked: true });
  if (key === "refuse.invitation_needed") updateSession({ uninvited: true });
  if (key === "refuse.no_token") refreshQuietly();
}

async function asPlayer<T>(ask: (token: string | null) => Promise<T>): Promise<T> {
  try {
    return await ask(session().token);
  } catch (error) {
    if (error instanceof Refused) handleUnauthorized(error.problem);
    throw error;
  }
}

export const get = <T>(path: string) => asPlayer((token) => send<T>("GET", path, token));

export const post = <T>(path: string, body?: object) =>
  asPlayer((token) => send<T>("POST", path, token, body));

export const recordUrl = (table: string) =>
  asPlayer((token) => transport().recordUrl(table, token));

/** A new player; or with a `password`, the same one if the server knows this browser. */
async function register(name: string, password?: string): Promise<void> {
  const body = { name, password, token: session().token, invitation: invitationKey() };
  const { token } = await post<Token>("/players", body);
  preferToken({ token });
  updateSession({ token }); // the page is in the middle of something, and must not start afresh
}

export const acceptInvitation = (standIn: string) => refreshSession(() => register(standIn));

export const givePassword = (password: string, standIn: string) =>
  refreshSession(() => register(standIn, password));

/**
 * Makes sure that the server knows this browser, under `name` if the player has typed a new one.
 * The name that a page merely shows is never sent: another device may have changed it since.
 */
export async function signIn(name: string | null, standIn: string): Promise<void> {
  const isNew = name !== null && name !== session().name;
  await refreshSession();
  if (session().token && !isNew) return;
  await refreshSession(async () => {
    if (!session().token) await register(name ?? standIn);
    else if (isNew) await post("/app/me", { name });
  });
}
