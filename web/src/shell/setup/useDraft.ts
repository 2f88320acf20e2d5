import { useState } from "preact/hooks";
import { recall, remember } from "../../api/stored";
import type { GameFacts } from "../../api/types";
import { usualBot } from "./LevelField";
import type { Rules } from "./rules";

/** An evening. Another day's table starts from the usual choices. */
const KEPT_MS = 12 * 3600 * 1000;

export interface Draft {
  /** Who sits in each seat but the host's. */
  others: string[];
  rules: Rules;
  shuffle: boolean;
  hints: boolean;
  clock: number | null;
}

const usual = (game: GameFacts): Draft => ({
  others: Array(game.default_players - 1).fill(usualBot(game)),
  rules: { preset: Object.keys(game.presets)[0] ?? "", changes: {} },
  shuffle: true,
  hints: false,
  clock: null,
});

/** All that the set-up form holds. It outlasts a visit to another page, and a reload. */
export function useDraft(game: GameFacts): [Draft, (change: Partial<Draft>) => void] {
  const key = `set_up.${game.id}`;
  const [draft, setDraft] = useState(() => {
    const kept = recall<{ draft: Draft; at: number }>(key);
    return kept && Date.now() - kept.at < KEPT_MS ? kept.draft : usual(game);
  });
  const edit = (change: Partial<Draft>) =>
    setDraft((before) => {
      const draft = { ...before, ...change };
      remember(key, { draft, at: Date.now() });
      return draft;
    });
  return [draft, edit];
}
