import { useEffect, useRef, useState } from "preact/hooks";
import type { components } from "../../api/schema";
import { useFetched } from "../requests";

const EAGER_MS = 1000;
const IDLE_MS = 5000;

export type Tunnel = components["schemas"]["TunnelStatus"] & {
  /** How often its link has changed, for whatever must then be fetched again. */
  changes: number;
  refresh(): void;
};

/** It is asked again and again, since it can end or move at any time. */
export function useTunnel(mayAsk = false): Tunnel | null {
  const [version, setVersion] = useState(0);
  const status = useFetched<components["schemas"]["TunnelStatus"]>(
    mayAsk ? "/app/tunnel" : null,
    version,
  );
  const refresh = () => setVersion((last) => last + 1);
  const isSettled = status?.state === "closed" || status?.state === "open";
  useEffect(() => {
    if (!mayAsk) return;
    const timer = setInterval(() => document.hidden || refresh(), isSettled ? IDLE_MS : EAGER_MS);
    return () => clearInterval(timer);
  }, [mayAsk, isSettled]);
  const seen = useRef({ url: status?.link?.url, changes: 0 }).current;
  if (seen.url !== status?.link?.url) seen.changes += 1;
  seen.url = status?.link?.url;
  return status && { ...status, changes: seen.changes, refresh };
}
