/** `localStorage`, or memory where the browser withholds it. */
import { ON_DEVICE } from "./host";

/** A server's pages may share it with the site that needs none, which keeps its own of these. */
const NOT_SHARED = /^(identity|tokens|asking|level|set_up\..*)$/;

const nameOf = (key: string) =>
  `hoitoi.${ON_DEVICE && NOT_SHARED.test(key) ? "device." : ""}${key}`;
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | null {
  try {
    const text = localStorage.getItem(nameOf(key));
    if (text !== null) return JSON.parse(text);
  } catch {
    // fall through to memory
  }
  return (fallback.get(key) as T | undefined) ?? null;
}

export function remember(key: string, value: unknown): void {
  fallback.set(key, value);
  try {
    localStorage.setItem(nameOf(key), JSON.stringify(value));
  } catch {
    // it lasts for this visit only
  }
}
