import { recall } from "../api/stored";

export const LANGUAGES = { "zh-Hant": "繁體中文", "zh-Hans": "简体中文", en: "English" };
export type Language = keyof typeof LANGUAGES;

function languageOf(tag: string): Language | null {
  const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
  if (language === "en") return "en";
  if (language !== "zh" && language !== "yue") return null;
  if (rest.includes("hans")) return "zh-Hans";
  const traditional = rest.some((part) => ["hant", "hk", "mo", "tw", "yue"].includes(part));
  return traditional || language === "yue" ? "zh-Hant" : "zh-Hans";
}

/** The player's own choice, else the browser's first language that we speak. */
export function preferredLanguage(): Language {
  const tags = [recall<string>("language") ?? "", ...navigator.languages];
  return tags.map(languageOf).find(Boolean) ?? "en";
}
