/** `localStorage`, or memory where the browser withholds it. */
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | null {
  try {
    const text = localStorage.getItem(`hoitoi.${key}`);
    if (text !== null) return JSON.parse(text);
  } catch {
    // fall through to memory
  }
  return (fallback.get(key) as T | undefined) ?? null;
}

export function remember(key: string, value: unknown): void {
  fallback.set(key, value);
  try {
    localStorage.setItem(`hoitoi.${key}`, JSON.stringify(value));
  } catch {
    // it lasts for this visit only
  }
}
