/** Has site/service-worker.js fetch the site, and serve this page. */
import { fileUrl } from "../api/address";
import { remember } from "../api/stored";
import NETWORK_FILES from "./late_files.json";

export interface Progress {
  done: number;
  total: number;
}

const next = (target: EventTarget, event: string) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

/** It fails with an error whose name is that of the cause, such as "QuotaExceededError". */
export async function keepSite(onProgress: (progress: Progress) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const script = new URL(fileUrl("/service-worker.js"), location.href).href;
  const isServed = () => workers.controller?.scriptURL === script;
  if (isServed()) return takeUpNewVersion();

  const news = new BroadcastChannel(new URL(".", script).href);
  const failure = new Error("the site could not be fetched");
  news.onmessage = ({ data }) => {
    if (data.failure) failure.name = data.failure;
    else onProgress(data);
  };
  try {
    const registration = await workers.register(script);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker?.state !== "activated") {
      if (!worker || worker.state === "redundant") throw failure;
      await next(worker, "statechange");
    }
    worker.postMessage("claim");
    while (!isServed()) await next(workers, "controllerchange");
  } finally {
    news.close();
  }
}

/** One that was fetched during an earlier visit. No version changes under a running game. */
async function takeUpNewVersion(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.waiting) return void registration?.update().catch(() => {});
  registration.waiting.postMessage("take over");
  await next(navigator.serviceWorker, "controllerchange");
  location.reload();
  await next(window, "pagehide");
}

/** In the background. The service worker keeps whatever is asked for. */
export async function keepNetworks(): Promise<void> {
  try {
    for (const name of NETWORK_FILES)
      await (await fetch(fileUrl(`/python/${name}`))).body?.cancel();
    remember("device.has_networks", true);
  } catch {
    addEventListener("online", keepNetworks, { once: true });
  }
}
