import { useEffect, useState } from "preact/hooks";

/** A number that rises every so often. */
export function useTicks(ms: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
