import { useEffect, useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Update } from "../../api/types";
import { useGame } from "../games";
import { Playback } from "./playback";

/** Redraws with each frame. It takes updates from `inbox`, and starts afresh with another. */
export function usePlayback(inbox?: Update[]): Playback {
  const { facts, module } = useGame();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const playback = useMemo(() => new Playback(module, facts.beats, redraw), [inbox]);
  useLayoutEffect(() => {
    for (const update of inbox?.splice(0) ?? []) playback.add(update);
  });
  useEffect(() => () => playback.stop(), [playback]);
  return playback;
}
