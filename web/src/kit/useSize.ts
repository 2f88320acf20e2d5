import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "./camera";

/** An element's size in pixels: 1 by 1 until it is measured, and unchanged while it is hidden. */
export function useSize(element: { current: HTMLElement | null }): Size {
  const [size, setSize] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width && height) setSize({ width, height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
