/** Becoming a player whom the server already knows, and looking after that player's key. */
import { post } from "./client";
import { send } from "./http";
import { change, resume, session } from "./session";
import { remember } from "./stored";
import { keep, prefer } from "./tokens";
import type { Asked, Code, RecoveryAnswer, Token } from "./types";

/** `password` is for a browser that has given it, but was not taken as a new player. */
export const comeIn = (way: "key" | "link", code: string, password?: string) =>
  resume(async () => {
    const { token } = await post<Token>(`/app/${way}`, { code, password });
    prefer({ token, database: session().database });
  });

/** One of the others whom this browser has been. */
export const switchTo = (token: string) => resume(async () => prefer({ token }));

export const askOwner = (name: string, password?: string) =>
  resume(async () => {
    const asked = await post<Asked>("/app/recovery", { name, password });
    remember("asking", { ...asked, database: session().database });
  });

export const stopAsking = () =>
  resume(async () => {
    const { asking } = session();
    if (!asking) return;
    if (asking.state === "refused") return remember("asking", null);
    await send("POST", "/app/recovery/withdraw", asking.token);
    const { state } = await send<RecoveryAnswer>("POST", "/app/recovery/answer", asking.token);
    if (state !== "approved") remember("asking", null); // the owner may have been quicker
  });

/** By the device from before a recovery. */
export const settleRecovery = (verdict: "accept" | "reverse", token: string) =>
  resume(async () => {
    await send("POST", `/app/recovery/${verdict}`, token);
    if (verdict === "reverse") prefer({ token });
  });

export const makeKey = (replace: boolean) =>
  resume(async () => {
    const { code } = await post<Code>("/app/me/key", { replace });
    keep({ token: session().token ?? "", key: code, keyIsSafe: false });
  });

export function noteKeyIsSafe(): void {
  keep({ token: session().token ?? "", keyIsSafe: true });
  change({});
}
