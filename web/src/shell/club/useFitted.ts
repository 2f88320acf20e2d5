import { useLayoutEffect, useRef } from "preact/hooks";

const LARGEST_REM = 1.9;
const SMALLEST_REM = 0.7;
const STEP = 0.93;

/** Gives each section inside the element the largest letters with which it ends on the screen. */
export function useFitted() {
  const ref = useRef<HTMLElement>(null);
  const fit = () => {
    for (const part of ref.current?.querySelectorAll<HTMLElement>(":scope > section") ?? []) {
      for (let size = LARGEST_REM; size > SMALLEST_REM; size *= STEP) {
        part.style.fontSize = `${size}rem`;
        if (part.getBoundingClientRect().bottom + scrollY <= innerHeight) break;
      }
    }
  };
  useLayoutEffect(() => {
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return ref;
}
