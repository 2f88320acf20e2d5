/**
 * Where the site lies, which is Vite's `base`. Built for "/" or "/games/", the pages keep their
 * route, such as "/t/abc", in the address's path. Built for "./", they work from any folder of a
 * host that only serves files, and keep it after a "#".
 */
const isPortable = () => import.meta.env.BASE_URL === "./";

/** With no closing slash. */
const root = () =>
  (isPortable() ? location.pathname : import.meta.env.BASE_URL).replace(/\/[^/]*$/, "");

/** `path` starts with a slash, and is taken from the site's root. */
export const fileUrl = (path: string) => root() + path;

export const routeUrl = (route: string) =>
  isPortable() ? `${location.pathname}#${route}` : fileUrl(route);

/** The route that is being shown. `query` and `fragment` come without their "?" and "#". */
export function currentRoute(): { path: string; query: string; fragment: string } {
  const { pathname, search, hash } = location;
  const route = isPortable() ? hash.slice(1) : pathname.slice(root().length) + search + hash;
  const [, path, query = "", fragment = ""] = /^([^?#]*)\??([^#]*)#?(.*)/.exec(route) ?? [];
  return { path: path || "/", query, fragment };
}

/** The key in a link through the tunnel, with which a stranger becomes a player. */
export const invitationKey = () => new URLSearchParams(currentRoute().fragment).get("invite");

export const isThroughTunnel = () => location.hostname.endsWith(".trycloudflare.com");
