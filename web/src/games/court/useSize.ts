import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * An element's size in pixels. Container units would do, but a flex item is laid out at two sizes
 * for each change on the page, and both restyle every shape of every portrait.
 */
export function useSize() {
  const ref = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
