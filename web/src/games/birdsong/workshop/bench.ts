/** What lies on the bench: the draft, and all that the workshop's parts do with it. */
import { produce } from "immer";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameFacts, TriedRules } from "../../../api/types";
import { useGame } from "../../../shell/games";
import { changed, isSame, type Values, valuesOf } from "../../../shell/setup/rules";
import { type Preview, preview, usePreview } from "../../../shell/workshop/preview";
import type { Design, View } from "../view";
import { useCatalogue } from "./menu";
import { writeDesign } from "./toml";
import { useHistory } from "./useHistory";

export const HOUSE = "house";

/** One way to play: a design, and the other options where they differ from the owner's. */
export interface Version {
  design: Design;
  changes: Values;
}

interface Draft extends Version {
  players: number;
  /** As it was last opened or saved. */
  kept: Version | null;
}

export interface Bench extends Version {
  players: number;
  /** The draft, as the engine takes it. */
  rules: TriedRules & { options: { design: string } };
  /** What the engine makes of them. */
  checked: Preview<View>;
  isKept: boolean;
  edit(recipe: (design: Design) => void, topic?: string): void;
  /** Options, and with them a `recipe` that is undone in the same step. */
  choose(options: Values, recipe?: (design: Design) => void): void;
  setPlayers(players: number): void;
  /** Puts a version on the bench. It `isKept` if it can be opened again from the list. */
  open(version: Version, isKept: boolean): void;
  /** The version on the bench is no longer in the list. */
  unkeep(): void;
  undo?(): void;
  redo?(): void;
}

export function useNewBench(): Bench {
  const { facts } = useGame();
  const catalogue = useCatalogue();
  const owners = { design: catalogue.design, changes: {} };
  const first: Draft = { ...owners, players: facts.default_players, kept: owners };
  const { now, change, undo, redo } = useHistory("workshop.draft", first);
  const update = (recipe: (draft: Draft) => void, topic?: string) =>
    change((draft) => produce(draft, (each) => void recipe(each)), topic);

  const { design, changes, players, kept } = now;
  const options = { ...optionsOf(facts, changes), design: writeDesign(design, catalogue) };
  const rules = { players, preset: HOUSE, options };
  return {
    design,
    changes,
    players,
    rules,
    checked: usePreview<View>(facts.id, rules),
    isKept: isSame(kept, { design, changes }),
    edit: (recipe, topic) => update((draft) => recipe(draft.design), topic),
    choose: (made, recipe) =>
      update((draft) => {
        draft.changes = changed(facts, { preset: HOUSE, changes: draft.changes }, made).changes;
        recipe?.(draft.design);
      }),
    setPlayers: (players) => change((draft) => ({ ...draft, players }), "players"),
    open: ({ design, changes }, isKept) =>
      change((draft) => ({ ...draft, design, changes, kept: isKept ? { design, changes } : null })),
    unkeep: () => change((draft) => ({ ...draft, kept: null })),
    undo,
    redo,
  };
}

export const optionsOf = (facts: GameFacts, changes: Values) =>
  valuesOf(facts, { preset: HOUSE, changes });

/** Those that differ from the owner's, apart from the design. */
export const changesIn = (facts: GameFacts, options: object): Values =>
  Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name !== "design" && !isSame(value, facts.presets[HOUSE]?.[name]),
    ),
  );

/** Has the engine read options and their design. The fewest players need the fewest cards. */
export function useReader(): (options: Values) => Promise<Version> {
  const { facts } = useGame();
  const owners = useCatalogue().design;
  return async (options) => {
    const rules = { players: facts.min_players, preset: HOUSE, options };
    const view = await preview<View>(facts.id, rules);
    return { design: view.design ?? owners, changes: changesIn(facts, view.options) };
  };
}

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("useBench needs a workshop around it");
  return bench;
}
