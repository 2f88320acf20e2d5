import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Refused } from "../api/client";
import { type Args, format, listSeparator, type Wording } from "./format";
import type { Language } from "./language";

export interface Translate {
  (key: string, args?: Args): string;
  language: Language;
  has(key: string): boolean;
  list(items: string[]): string;
  /** What to tell the player about something that was thrown. */
  error(error: unknown): string;
}

const Context = createContext<Wording>({ language: "en", templates: {}, names: [] });

/** Adds texts, or the players' names, for everything inside it. */
export function Texts(props: Partial<Wording> & { children: ComponentChildren }) {
  const outer = useContext(Context);
  const { language = outer.language, templates, names = outer.names } = props;
  const wording = useMemo(
    () => ({ language, names, templates: { ...outer.templates, ...templates } }),
    [language, names, templates, outer.templates],
  );
  return <Context.Provider value={wording}>{props.children}</Context.Provider>;
}

export function translator(wording: Wording): Translate {
  const t = (key: string, args: Args = {}) => format(key, args, wording);
  // A player knows an option by its label.
  const labelled = (args: Args) =>
    "option" in args ? { ...args, option: t(`option.${args.option}`) } : args;
  return Object.assign(t, {
    language: wording.language,
    has: (key: string) => key in wording.templates,
    list: (items: string[]) => items.join(listSeparator(wording.language)),
    error: (error: unknown) =>
      error instanceof Refused ? t(error.problem.key, labelled(error.problem.args)) : String(error),
  });
}

export function useT(): Translate {
  const wording = useContext(Context);
  return useMemo(() => translator(wording), [wording]);
}
