/** From a page that has just opened to a table service that answers. */
import { proxy, type Remote, wrap } from "comlink";
import { keepNetworks, keepSite, type Progress } from "./keeping";
import type { Tables } from "./tables.worker";
import { stopThinking, think } from "./thinkers";

export type Obstacle =
  "insecure" | "unable" | "unfetched" | "no_room" | "other_tab" | "newer_games" | "failed";

export interface Listener {
  progress(progress: Progress): void;
  /** The site's files are all here. */
  kept(): void;
  stopped(obstacle: Obstacle, detail?: string): void;
  storing(works: boolean): void;
}

const OBSTACLES: Record<string, Obstacle> = {
  QuotaExceededError: "no_room",
  VersionError: "newer_games",
  CompileError: "unable",
  SecurityError: "unable",
};

const never = () => new Promise<never>(() => {});

/** After `stopped`, it never answers. */
export async function startTables(pace: number, listener: Listener): Promise<Remote<Tables>> {
  let worker: Worker | null = null;
  let isStopped = false;
  const stop = (obstacle: Obstacle, detail?: string) => {
    worker?.terminate();
    stopThinking();
    if (!isStopped) listener.stopped(obstacle, detail);
    isStopped = true;
    return never();
  };
  const stopAs = (usual: Obstacle) => (error: Error) =>
    stop(OBSTACLES[error.name] ?? usual, String(error));

  if (!isSecureContext) return stop("insecure");
  if (!(navigator.serviceWorker && navigator.locks && "DecompressionStream" in window)) {
    return stop("unable");
  }
  // The latest tab has the games. It cannot wait for an earlier one, which may be frozen.
  navigator.locks.request("hoitoi", { steal: true }, never).catch(() => stop("other_tab"));
  await keepSite((progress) => isStopped || listener.progress(progress)).catch(stopAs("unfetched"));
  if (isStopped) return never();
  listener.kept();

  worker = new Worker(new URL("./tables.worker.ts", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => stop("failed", message);
  const tables = wrap<Tables>(worker);
  await tables.start(pace, proxy(think), proxy(listener.storing)).catch(stopAs("failed"));
  keepNetworks();
  return tables;
}
