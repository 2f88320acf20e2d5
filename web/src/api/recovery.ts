/** Becoming a player whom the server already knows, and looking after that player's key. */
import { post } from "./client";
import { refreshSession, session, updateSession } from "./session";
import { remember } from "./stored";
import { preferToken, saveToken } from "./tokens";
import { send } from "./transport";
import type { Asked, Code, RecoveryAnswer, Token } from "./types";

/** `password` is for a browser that has given it, but was not taken as a new player. */
export const signInWith = (way: "key" | "link", code: string, password?: string) =>
  refreshSession(async () => {
    const { token } = await post<Token>(`/app/${way}`, { code, password });
    preferToken({ token, database: session().database });
  });

/** One of the others whom this browser has been. */
export const switchTo = (token: string) => refreshSession(async () => preferToken({ token }));

export const requestRecovery = (name: string, password?: string) =>
  refreshSession(async () => {
    const asked = await post<Asked>("/app/recovery", { name, password });
    remember("asking", { ...asked, database: session().database });
  });

export const withdrawRecovery = () =>
  refreshSession(async () => {
    const { asking } = session();
    if (!asking) return;
    if (asking.state === "refused") return remember("asking", null);
    await send("POST", "/app/recovery/withdraw", asking.token);
    const { state } = await send<RecoveryAnswer>("POST", "/app/recovery/answer", asking.token);
    if (state !== "approved") remember("asking", null); // the owner may have been quicker
  });

/** By the device from before a recovery. */
export const settleRecovery = (verdict: "accept" | "reverse", token: string) =>
  refreshSession(async () => {
    await send("POST", `/app/recovery/${verdict}`, token);
    if (verdict === "reverse") preferToken({ token });
  });

export const makeKey = (replace: boolean) =>
  refreshSession(async () => {
    const { code } = await post<Code>("/app/me/key", { replace });
    saveToken({ token: session().token ?? "", key: code, keyIsSafe: false });
  });

export function noteKeyIsSafe(): void {
  saveToken({ token: session().token ?? "", keyIsSafe: true });
  updateSession({});
}
