import { useEffect, useState } from "preact/hooks";
import { failedWith, get, PASSING } from "../api/client";

export const RETRY_MS = 1500;

/** The answer at `path`, asked for until the server is there, and again when `version` changes. */
export function useFetched<T>(path: string | null, version = 0): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    const ask = () => {
      if (path === null || !wanted) return;
      get<T>(path).then(
        (value) => wanted && setAnswer(value),
        (error) => failedWith(error, ...PASSING) && setTimeout(ask, RETRY_MS),
      );
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return answer;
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
