import { useLayoutEffect, useState } from "preact/hooks";
import { failedWith, post, signIn, TRANSIENT } from "../../../../api/client";
import { recall, remember } from "../../../../api/stored";
import type { Progress, TriedRules } from "../../../../api/types";
import { useT } from "../../../../i18n/texts";
import { useGame } from "../../../../shell/games";
import { RETRY_MS } from "../../../../shell/requests";

/** Always the same deals, so that two runs differ only by their rules. */
export const SEED = 1;
export const TURNS = "count.turns";
const FIRST_GAMES = 1000;
const MOST_GAMES = 16_000;
const LAST = "workshop.playtest";
/** For a look at the replay. Another day the bots may play otherwise, and the sums would not add. */
const KEPT_MS = 3600 * 1000;

interface Run {
  of: string;
  games: number;
  stopped: boolean;
  progress: Progress | null;
  at: number;
}

const fresh = (of: string): Run => ({
  of,
  games: FIRST_GAMES,
  stopped: false,
  progress: null,
  at: 0,
});

/** Asks for one piece after another, while the page is open. */
export function usePlaytest(baseline: TriedRules, variant: TriedRules) {
  const t = useT();
  const game = useGame().facts.id;
  const of = JSON.stringify([baseline, variant]);
  const [last, setLast] = useState(() => {
    const kept = recall<Run>(LAST);
    return kept && Date.now() - kept.at < KEPT_MS ? kept : fresh(of);
  });
  const [error, setError] = useState<unknown>(null);
  const run = last.of === of ? last : fresh(of);
  const { games, stopped, progress } = run;
  const isDone = (progress?.games ?? 0) >= games;
  const keep = (next: Run) => {
    remember(LAST, { ...next, at: Date.now() });
    setLast(next);
  };

  // A later effect would leave time for a piece to arrive, and undo a pause.
  useLayoutEffect(() => {
    setError(null);
    if (stopped || isDone) return;
    let wanted = true;
    const play = async () => {
      let reached = progress;
      await patiently(() => signIn(null, t("name.stand_in")));
      while (wanted && (reached?.games ?? 0) < games) {
        const asked = { baseline, variant, games, seed: SEED, length: TURNS, sums: reached?.sums };
        reached = await patiently(() => post<Progress>(`/app/games/${game}/playtest`, asked));
        if (wanted) keep({ ...run, progress: reached });
      }
    };
    const patiently = async <T>(ask: () => Promise<T>): Promise<T> => {
      try {
        const answer = await ask();
        if (wanted) setError(null);
        return answer;
      } catch (error) {
        if (!wanted || !failedWith(error, ...TRANSIENT)) throw error;
        setError(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return patiently(ask);
      }
    };
    play().catch((error) => wanted && setError(error));
    return () => {
      wanted = false;
    };
  }, [of, games, stopped]);

  return {
    progress,
    games,
    error,
    isRunning: !stopped && !isDone,
    stop: () => keep({ ...run, stopped: true }),
    /** To the end, or from there to twice as many games. */
    goOn:
      isDone && games >= MOST_GAMES
        ? null
        : () => keep({ ...run, stopped: false, games: isDone ? 2 * games : games }),
  };
}
