/** This browser's subscription to the server's notices, which arrive with the page closed. */
import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../api/client";
import { recall, remember } from "../../api/stored";
import type { PushKey } from "../../api/types";
import type { Language } from "../../i18n/language";
import { useSession } from "../me/useSession";
import { useSetting } from "../settings";
import { canNotify, mayNotify } from "./notifications";

/** Why the last try at subscribing failed. The page then shows notices itself, while it runs. */
let failure: unknown = null;
const changes = new EventTarget();
let queue: Promise<unknown> = Promise.resolve();

function noteFailure(error: unknown): void {
  failure = error;
  changes.dispatchEvent(new Event("change"));
}

export function usePushFailure(): unknown {
  const [known, setKnown] = useState(failure);
  useEffect(() => {
    const follow = () => setKnown(failure);
    changes.addEventListener("change", follow);
    return () => changes.removeEventListener("change", follow);
  }, []);
  return known;
}

export const isPushed = () => recall<boolean>("pushed") ?? false;

/** Keeps the server's subscription in step with the setting, the language and the player. */
export function usePush(language: Language): void {
  const [wanted] = useSetting("notify");
  const { token, profile } = useSession();
  const signedIn = profile !== null;
  useEffect(() => {
    if (!signedIn || !canNotify()) return;
    const follow = () => {
      queue = queue
        .then(() => (wanted && mayNotify() ? subscribe(language) : unsubscribe()))
        .then(() => noteFailure(null), noteFailure);
    };
    const retry = () => failure && !document.hidden && follow();
    follow();
    document.addEventListener("visibilitychange", retry);
    return () => document.removeEventListener("visibilitychange", retry);
  }, [wanted, language, token, signedIn]);
}

async function subscribe(language: Language): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key } = await get<PushKey>("/app/push");
  // One that was made for another database's key would refuse this server's notices.
  if (recall("push_key") !== key) {
    remember("pushed", false);
    await (await pushManager.getSubscription())?.unsubscribe();
  }
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  remember("push_key", key);
  await post("/app/push/subscribe", { ...made.toJSON(), language });
  remember("pushed", true);
}

async function unsubscribe(): Promise<void> {
  if (!isPushed()) return;
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  await post("/app/push/unsubscribe");
  remember("pushed", false);
}
