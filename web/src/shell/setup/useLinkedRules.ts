/** A link to the set-up form can carry options, as they are typed: `/new/<game>?<option>=a,b`. */
import { useEffect, useState } from "preact/hooks";
import { currentRoute, routeUrl } from "../../api/address";
import { post } from "../../api/client";
import type { GameFacts } from "../../api/types";
import { withoutIds } from "./PasteField";
import type { Values } from "./rules";

export function linkTo(game: GameFacts, options: Values): string {
  const typed = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return location.origin + routeUrl(`/new/${game.id}?${typed.join("&")}`);
}

/** Hands over those that the address has, once. Returns why it could not, if so. */
export function useLinkedRules(game: GameFacts, take: (options: Values) => void): unknown {
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const { path, query } = currentRoute();
    const given = [...new URLSearchParams(query)].filter(([name]) =>
      game.options.some((option) => option.name === name),
    );
    if (!given.length) return;
    const read = async ([option, text]: [string, string]) => {
      const address = `/app/games/${game.id}/read-option`;
      return [option, (await post<{ value: unknown }>(address, { option, text })).value];
    };
    Promise.all(given.map(read)).then(
      (options) => {
        take(Object.fromEntries(options));
        // A reload must not undo what the host changes next.
        history.replaceState(null, "", routeUrl(path));
      },
      (error) => setError(withoutIds(error)),
    );
  }, []);
  return error;
}
