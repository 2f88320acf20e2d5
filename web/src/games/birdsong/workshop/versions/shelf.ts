/** The versions that can be opened or compared with: the presets, and the player's saved rules. */
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../../../api/stored";
import { useT } from "../../../../i18n/texts";
import { useGame } from "../../../../shell/games";
import type { Values } from "../../../../shell/setup/rules";
import { useSavedRules } from "../../../../shell/setup/SavedRules";
import { usePreview } from "../../../../shell/workshop/preview";
import type { View } from "../../view";
import { changesIn, HOUSE, type Version } from "../bench";
import { useCatalogue } from "../menu";

export const PROPOSED = "proposed";
const AGAINST = "workshop.against";

export interface Shelved {
  key: string;
  name: string;
  options: Values;
  isSaved: boolean;
}

export interface Shelf {
  versions: Shelved[];
  refresh(): void;
  /** The one that the draft is compared with. */
  against: Shelved;
  compareWith(key: string): void;
  /** That one as the engine reads it, once it has. */
  baseline: Version | null;
}

export function useNewShelf(): Shelf {
  const t = useT();
  const { facts } = useGame();
  const { design } = useCatalogue();
  const saved = useSavedRules(facts.id);
  const [chosen, setChosen] = useState(() => recall<string>(AGAINST));
  useEffect(() => remember(AGAINST, chosen), [chosen]);

  const preset = (key: string): Shelved => ({
    key,
    name: t(`workshop.version.${key}`),
    options: facts.presets[key] ?? {},
    isSaved: false,
  });
  const versions = [
    ...[HOUSE, PROPOSED].filter((key) => key in facts.presets).map(preset),
    ...saved.list.map(({ name, options }) => ({ key: ` ${name}`, name, options, isSaved: true })),
  ];
  const against = versions.find(({ key }) => key === chosen) ?? preset(HOUSE);
  const rules = { players: facts.min_players, preset: HOUSE, options: against.options };
  const { view, error, isCurrent } = usePreview<View>(facts.id, rules);
  const read =
    view && isCurrent && !error
      ? { design: view.design ?? design, changes: changesIn(facts, view.options) }
      : null;
  const baseline = against.key === HOUSE ? { design, changes: {} } : read;
  return { versions, refresh: saved.refresh, against, compareWith: setChosen, baseline };
}

export const ShelfContext = createContext<Shelf | null>(null);

export function useShelf(): Shelf {
  const shelf = useContext(ShelfContext);
  if (!shelf) throw new Error("useShelf needs a workshop around it");
  return shelf;
}
