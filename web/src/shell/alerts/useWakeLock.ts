import { useEffect } from "preact/hooks";

/** Keeps a screen that nobody touches from going dark, where the browser allows that. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take); // hiding the page lets it go
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
