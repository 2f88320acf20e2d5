import { useEffect, useState } from "preact/hooks";
import { failedWith, get, TRANSIENT } from "../api/client";

export const RETRY_MS = 1500;

/** `load(key)`, tried until the server is there, and again when `version` changes. */
export function useLoaded<T>(load: (key: string) => Promise<T>, key: string | null, version = 0) {
  const [answer, setAnswer] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    const ask = () => {
      if (key === null || !wanted) return;
      load(key).then(
        (value) => wanted && setAnswer(value),
        (error) => failedWith(error, ...TRANSIENT) && setTimeout(ask, RETRY_MS),
      );
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [load, key, version]);
  return answer;
}

export const useFetched = <T>(path: string | null, version = 0) => useLoaded<T>(get, path, version);

/** Code that is loaded on demand. `tooOld` is a browser that cannot read it. */
export function useModule<Loaded extends object>(load: () => Promise<Loaded>) {
  const [module, setModule] = useState<Loaded | null>(null);
  const [tooOld, setTooOld] = useState(false);
  useEffect(() => {
    let wanted = true;
    load().then(
      (loaded) => wanted && setModule(loaded),
      (error) => {
        if (error instanceof SyntaxError) setTooOld(true);
        // A file goes missing when the server is updated under an open page.
        else setTimeout(() => location.reload(), 2000);
      },
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  return { module, tooOld };
}

/** Runs what a button asks for, one thing at a time, and keeps what went wrong. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const run = async (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setError(null);
    await action().catch(setError);
    setBusy(false);
  };
  return { busy, error, run };
}
