/** Finds each game's folder by its id, so that a new board needs no registering. */
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import type { GameFacts } from "../api/types";
import { inLanguage } from "../i18n/format";
import { Texts, useT } from "../i18n/texts";
import { type GameModule, ReferenceContext } from "../kit/table";
import { GenericBoard, GenericCover, GenericView } from "./generic/GenericBoard";
import { NoticePage } from "./Problem";
import { useSite } from "./site";

type Module = GameModule<unknown>;

const MODULES = import.meta.glob<Module>("../games/*/index.ts", { import: "default" });
const COVERS = import.meta.glob<ComponentType>("../games/*/art/Cover.tsx", {
  import: "Cover",
  eager: true,
});
const GENERIC: Module = { Board: GenericBoard, Secrets: GenericView, texts: {} };
const loadGeneric = async () => GENERIC;

export function GameCover({ id }: { id: string }) {
  const Cover = COVERS[`../games/${id}/art/Cover.tsx`] ?? GenericCover;
  return (
    <svg
      class="cover"
      viewBox="0 0 320 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Cover />
    </svg>
  );
}

const Context = createContext<{ facts: GameFacts; module: Module } | null>(null);

export function useGame() {
  const game = useContext(Context);
  if (!game) throw new Error("useGame needs a GameScope around it");
  return game;
}

/** Code that is loaded on demand. `tooOld` is a browser that cannot read it. */
export function useModule<Loaded extends object>(load: () => Promise<Loaded>) {
  const [module, setModule] = useState<Loaded | null>(null);
  const [tooOld, setTooOld] = useState(false);
  useEffect(() => {
    load().then(setModule, (error) => {
      if (error instanceof SyntaxError) setTooOld(true);
      // A file goes missing when the server is updated under an open page.
      else setTimeout(() => location.reload(), 2000);
    });
  }, [load]);
  return { module, tooOld };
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
  const engineTexts = useSite().book.games[game.id];
  const { module, tooOld } = useModule(MODULES[`../games/${game.id}/index.ts`] ?? loadGeneric);
  const [crashed] = useErrorBoundary((error) => reportError(error));
  // Before the children are drawn, which already ask about the cards.
  useMemo(() => module?.learn?.(game.reference), [module, game.id]);
  const templates = useMemo(() => {
    const own = { ...module?.texts, ...(options && module?.renamed?.(options)) };
    return { title: game.title, ...engineTexts, ...inLanguage(own, language) };
  }, [game.title, engineTexts, module, language, JSON.stringify(options)]);
  if (tooOld || crashed) return <NoticePage text={t("cannot_run")} />;
  return (
    module && (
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
