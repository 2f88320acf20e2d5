import type { Language } from "./language";

export type Args = Record<string, unknown>;
export type TextFile = Record<string, Record<Language, string>>;

export interface Wording {
  language: Language;
  templates: Record<string, string>;
  names: string[];
}

// The same placeholders as in src/hoitoi/core/texts.py; docs/contributors/texts.md lists them.
const PLACEHOLDER = /\{(\w+)(?::([\w.]+)|\|([^|{}]*)\|([^|{}]*))?\}/g;

export const plain = (value: unknown) =>
  typeof value === "string" ? value : JSON.stringify(value ?? null);

export const listSeparator = (language: Language) => (language === "en" ? ", " : "、");

export function inLanguage(file: TextFile, language: Language): Record<string, string> {
  return Object.fromEntries(Object.entries(file).map(([key, text]) => [key, text[language]]));
}

/** A key without a text, as a plug-in may have, is shown as it is, with its arguments. */
export function format(key: string, args: Args, { language, templates, names }: Wording): string {
  const word = (value: unknown, kind?: string) =>
    (kind === "seat" ? names[Number(value)] : templates[`${kind}.${plain(value)}`]) ?? plain(value);

  const template = templates[key];
  if (template === undefined) {
    const listed = Object.entries(args).map(([name, value]) => `${name} ${word(value, name)}`);
    const head = key.slice(key.lastIndexOf(".") + 1).replaceAll("_", " ");
    return listed.length ? `${head}: ${listed.join(", ")}` : head;
  }
  return template.replace(PLACEHOLDER, (_, name, kind, one, many) => {
    const value = args[name] ?? "";
    if (one !== undefined) return (Array.isArray(value) ? value.length : value) === 1 ? one : many;
    const values = Array.isArray(value) ? value : [value];
    return values.map((each) => word(each, kind)).join(listSeparator(language));
  });
}
