import { useEffect, useState } from "preact/hooks";
import { failedWith, post, TRANSIENT } from "../../api/client";
import type { TriedRules } from "../../api/types";
import { RETRY_MS } from "../requests";

/** A run of taps or letters is checked once. */
const PAUSE_MS = 200;

/** The first view of a game under these rules. It is refused if none can be played. */
export const preview = <View>(game: string, rules: TriedRules) =>
  post<{ view: View }>(`/app/games/${game}/preview`, rules).then(({ view }) => view);

export interface Preview<View> {
  /** Of the last rules that could be played. */
  view: View | null;
  error: unknown;
  /** The answer is to these very rules, and not to those before. */
  isCurrent: boolean;
}

export function usePreview<View>(game: string, rules: TriedRules): Preview<View> {
  const asked = JSON.stringify(rules);
  const [last, setLast] = useState({ to: "", view: null as View | null, error: null as unknown });
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      preview<View>(game, rules).then(
        (view) => wanted && setLast({ to: asked, view, error: null }),
        (error) => {
          if (!wanted) return;
          setLast(({ view }) => ({ to: asked, view, error }));
          if (failedWith(error, ...TRANSIENT)) timer = setTimeout(ask, RETRY_MS);
        },
      );
    let timer = setTimeout(ask, last.to ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, asked]);
  return { view: last.view, error: last.error, isCurrent: last.to === asked };
}
