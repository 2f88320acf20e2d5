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

const keyOf = (game: GameFacts) => `set_up.${game.id}`;

function recalled(game: GameFacts): Draft {
  const kept = recall<{ draft: Draft; at: number }>(keyOf(game));
  return kept && Date.now() - kept.at < KEPT_MS ? kept.draft : usual(game);
}

function kept(game: GameFacts, draft: Draft): Draft {
  remember(keyOf(game), { draft, at: Date.now() });
  return draft;
}

/** All that the set-up form holds. It outlasts a visit to another page, and a reload. */
export function useDraft(game: GameFacts): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => recalled(game));
  return [draft, (change) => setDraft((before) => kept(game, { ...before, ...change }))];
}

/** Fills in the form from another page. */
export function setUpWith(game: GameFacts, rules: Rules, players: number): void {
  const before = recalled(game);
  const seat = (_: unknown, at: number) => before.others[at] ?? usualBot(game);
  kept(game, { ...before, rules, others: Array.from({ length: players - 1 }, seat) });
}
