/** Finds each game's folder by its id, so that a new board needs no registering. */
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useErrorBoundary, useMemo } from "preact/hooks";
import type { GameFacts } from "../api/types";
import { Texts, useT } from "../i18n/texts";
import { type GameModule, ReferenceContext } from "../kit/table";
import { GenericBoard, GenericCover, GenericView } from "./generic/GenericBoard";
import { NoticePage } from "./Problem";
import { useModule } from "./requests";
import { renaming, useBoardTexts, useEngineTexts } from "./wording";

type Module = GameModule<unknown>;

const MODULES = import.meta.glob<Module>("../games/*/index.ts", { import: "default" });
const COVERS = import.meta.glob<{ Cover: ComponentType }>("../games/*/art/Cover.tsx");
const GENERIC: Module = { Board: GenericBoard, Secrets: GenericView };
const loadGeneric = async () => GENERIC;
const loadGenericCover = async () => ({ Cover: GenericCover });

export function GameCover({ id }: { id: string }) {
  const { module } = useModule(COVERS[`../games/${id}/art/Cover.tsx`] ?? loadGenericCover);
  return (
    <svg
      class="cover"
      viewBox="0 0 320 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {module && <module.Cover />}
    </svg>
  );
}

const Context = createContext<{ facts: GameFacts; module: Module } | null>(null);

export function useGame() {
  const game = useContext(Context);
  if (!game) throw new Error("useGame needs a GameScope around it");
  return game;
}

interface ScopeProps {
  game: GameFacts;
  /** Those of the table, if there is one. */
  options?: Record<string, unknown>;
  children: ComponentChildren;
}

/** Loads a game's board, and gives everything inside it the game's texts and colours. */
export function GameScope({ game, options, children }: ScopeProps) {
  const t = useT();
  const { language } = t;
  const engineTexts = useEngineTexts(game.id, language);
  const boardTexts = useBoardTexts(game.id, language);
  const { module, tooOld } = useModule(MODULES[`../games/${game.id}/index.ts`] ?? loadGeneric);
  const [crashed] = useErrorBoundary((error) => reportError(error));
  // Before the children are drawn, which already ask about the cards.
  useMemo(() => module?.learn?.(game.reference), [module, game.id]);
  const prefixes = (options && module?.renamed?.(options)) ?? [];
  const templates = useMemo(
    () => ({ title: game.title, ...engineTexts, ...renaming(boardTexts ?? {}, prefixes) }),
    [game.title, engineTexts, boardTexts, prefixes.join()],
  );
  if (tooOld || crashed) return <NoticePage text={t("cannot_run")} />;
  return (
    module &&
    engineTexts &&
    boardTexts && (
      <Context.Provider value={{ facts: game, module }}>
        <Texts templates={templates}>
          <ReferenceContext.Provider value={game.reference}>
            <div class={`game-${game.id}`}>{children}</div>
          </ReferenceContext.Provider>
        </Texts>
      </Context.Provider>
    )
  );
}
