import { useCallback, useEffect, useState } from "preact/hooks";

const NOTICE_MS = 3500;

/** A short notice, and the way to show one. */
export function useNotice(): [string, (text: string) => void] {
  const [notice, setNotice] = useState({ text: "" });
  useEffect(() => {
    if (!notice.text) return;
    const timer = setTimeout(() => setNotice({ text: "" }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice.text, useCallback((text) => setNotice({ text }), [])];
}
