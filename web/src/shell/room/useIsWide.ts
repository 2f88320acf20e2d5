import { useEffect, useState } from "preact/hooks";

const WIDE = matchMedia("(min-width: 1000px)"); // as in table.css

/** Whether a game has the column beside its board. */
export function useIsWide(): boolean {
  const [wide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = () => setWide(WIDE.matches);
    WIDE.addEventListener("change", follow);
    return () => WIDE.removeEventListener("change", follow);
  }, []);
  return wide;
}
