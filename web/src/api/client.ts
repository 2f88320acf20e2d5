/** Requests as this browser's player. */
import { Refused, send } from "./http";
import { change, recheck, resume, session } from "./session";
import { prefer } from "./tokens";
import type { Problem, Token } from "./types";

export { failedWith, OFFLINE, PASSING, Refused } from "./http";

/** `name` is null while the player goes by a stand-in name. */
export function identity(): { token: string; name: string | null } | null {
  const { token, name } = session();
  return token ? { token, name } : null;
}

/** What a 401 means. */
export function turnedAway({ key }: Pick<Problem, "key">): void {
  if (key === "refuse.password_needed") change({ locked: true });
  if (key === "refuse.no_token") recheck();
}

async function call<T>(method: "GET" | "POST", path: string, body?: object): Promise<T> {
  try {
    return await send<T>(method, path, session().token, body);
  } catch (error) {
    if (error instanceof Refused) turnedAway(error.problem);
    throw error;
  }
}

export const get = <T>(path: string) => call<T>("GET", path);
export const post = <T>(path: string, body?: object) => call<T>("POST", path, body);

/** A new player; or with a `password`, the same one if the server knows this browser. */
async function register(name: string, password?: string): Promise<void> {
  const { token } = await post<Token>("/players", { name, password, token: session().token });
  prefer({ token });
  change({ token }); // the page is in the middle of something, and must not start afresh
}

export const givePassword = (password: string, standIn: string) =>
  resume(() => register(standIn, password));

/**
 * Makes sure that the server knows this browser, under `name` if the player has typed a new one.
 * The name that a page merely shows is never sent: another device may have changed it since.
 */
export async function signIn(name: string | null, standIn: string): Promise<void> {
  const isNew = name !== null && name !== session().name;
  await resume();
  if (session().token && !isNew) return;
  await resume(async () => {
    if (!session().token) await register(name ?? standIn);
    else if (isNew) await post("/app/me", { name });
  });
}
