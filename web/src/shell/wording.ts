/** Texts are kept beside their code, in three languages. A page loads only those that it shows. */
import { useCallback } from "preact/hooks";
import type { Language } from "../i18n/language";
import { useFetched, useModule } from "./requests";

type Templates = Record<string, string>;

/** Each file in languages/ is this, in its language. */
export interface Wordings {
  shell: Record<string, Templates>;
  onDemand(): Promise<Record<string, Templates>>;
  boards: Record<string, () => Promise<Templates>>;
}

const LANGUAGES = import.meta.glob<Wordings>("./languages/*.ts", { import: "default" });

const wordingsIn = async (language: Language) => await LANGUAGES[`./languages/${language}.ts`]?.();

/** Here and below, those of the last language stay until the next has come. */
export function useShellTexts(language: Language): Templates | null {
  const load = async (): Promise<Templates> =>
    Object.assign({}, ...Object.values((await wordingsIn(language))?.shell ?? {}));
  return useModule(useCallback(load, [language])).module;
}

/** Those that only the pages in pages.tsx show. */
export function useOnDemandTexts(language: Language): Templates | null {
  const load = async (): Promise<Templates> =>
    Object.assign({}, ...Object.values((await (await wordingsIn(language))?.onDemand()) ?? {}));
  return useModule(useCallback(load, [language])).module;
}

export function useBoardTexts(game: string, language: Language): Templates | null {
  const load = async () =>
    (await (await wordingsIn(language))?.boards[`../../games/${game}/texts.json`]?.()) ?? {};
  return useModule(useCallback(load, [game, language])).module;
}

/** What the rules of one game say: events, refusals, options and the names of things. */
export const useEngineTexts = (game: string | null | undefined, language: Language) =>
  useFetched<Templates>(game ? `/app/texts/${language}/${game}` : null);

/** A text whose key has one of the prefixes replaces the text whose key has none. */
export function renaming(texts: Templates, prefixes: string[]): Templates {
  const renamed = prefixes.flatMap((prefix) =>
    Object.entries(texts)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => [key.slice(prefix.length), text]),
  );
  return { ...texts, ...Object.fromEntries(renamed) };
}
