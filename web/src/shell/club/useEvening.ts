import { useEffect, useRef, useState } from "preact/hooks";
import { failedWith, get, post } from "../../api/client";
import type { Evening } from "./types";
import { usher } from "./usher";

const ASK_MS = 1500;

export type Act = (action: string, body?: object) => Promise<void>;

/** An evening, kept up to date, and the way to ask something of it. */
export function useEvening(id: string) {
  const [evening, setEvening] = useState<Evening | null>(null);
  const [problem, setProblem] = useState<unknown>(null);
  const acts = useRef(0); // an answer that was on its way during one may be older than its own
  const path = `/app/evenings/${id}`;
  const learn = (latest: Evening) => {
    setEvening(latest);
    setProblem(null);
    usher(latest);
  };
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      if (!wanted) return;
      const before = acts.current;
      try {
        const latest = await get<Evening>(path);
        if (wanted && before === acts.current) learn(latest);
      } catch (error) {
        setProblem(error);
        if (failedWith(error, 404)) return;
      }
      setTimeout(ask, ASK_MS);
    };
    ask();
    return () => {
      wanted = false;
    };
  }, [path]);
  const act: Act = async (action, body) => {
    const latest = await post<Evening>(`${path}/${action}`, body);
    acts.current += 1;
    learn(latest);
  };
  return { evening, problem, act };
}
