import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameFacts, TextBook } from "../api/types";
import type { Language } from "../i18n/language";

/** What every page needs of the server, and the way to change language. */
export interface Site {
  games: GameFacts[];
  book: TextBook;
  chooseLanguage(language: Language): void;
}

export const SiteContext = createContext<Site>({
  games: [],
  book: { common: {}, games: {} },
  chooseLanguage() {},
});

export const useSite = () => useContext(SiteContext);

export function useTitles(): (game: string) => string {
  const { games, book } = useSite();
  return (id) => book.games[id]?.title ?? games.find((game) => game.id === id)?.title ?? id;
}
