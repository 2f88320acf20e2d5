/** The link in what was pasted, which is often a whole message. */
export function linkIn(text: string): URL | null {
  const found = /https?:\/\/[!-~]+/i.exec(text)?.[0] ?? "";
  try {
    return new URL(found.replace(/[.,;:!?)>"']+$/, ""));
  } catch {
    return null;
  }
}

/** All but its origin. Two slashes would begin another host's name. */
export const routeOf = ({ pathname, search, hash }: URL) =>
  pathname.replace(/^\/+/, "/") + search + hash;
