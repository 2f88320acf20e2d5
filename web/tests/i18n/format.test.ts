import { afterEach, expect, test, vi } from "vitest";
import { Refused } from "../../src/api/refused";
import { format, type Wording } from "../../src/i18n/format";
import { preferredLanguage } from "../../src/i18n/language";
import { translator } from "../../src/i18n/texts";

const WORDING: Wording = {
  language: "en",
  names: ["Ada", "{card} $& <b>"],
  templates: {
    play: "{seat:seat} plays {cards:card}",
    count: "{count} {count|card|cards}",
    cards: "{cards|is|are}",
    "card.dog": "the Dog",
    "option.limit": "Limit",
    "refuse.empty": "{option} is empty",
  },
};

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["play", { seat: 0, cards: ["dog", "5"] }, "Ada plays the Dog, 5"],
  ["play", { seat: 1, cards: "dog" }, "{card} $& <b> plays the Dog"],
  ["play", { seat: 0 }, "Ada plays "],
  ["count", { count: 0 }, "0 cards"],
  ["count", { count: 1 }, "1 card"],
  ["cards", { cards: [7] }, "is"],
  ["cards", { cards: [1, 1] }, "are"],
  ["event.new_round", {}, "new round"],
  ["event.give", { seat: 0, cards: [1, 2] }, "give: seat Ada, cards [1,2]"],
])("%s with %j reads %j", (key, args, text) => {
  expect(format(key, args, WORDING)).toBe(text);
});

test("Chinese has its own comma for lists", () => {
  const t = translator({ ...WORDING, language: "zh-Hant" });
  expect([t("play", { seat: 0, cards: [1, 2] }), t.list(["甲", "乙"])]).toEqual([
    "Ada plays 1、2",
    "甲、乙",
  ]);
});

test("a refusal names an option by its label", () => {
  const refused = new Refused({ status: 400, key: "refuse.empty", args: { option: "limit" } });
  expect(translator(WORDING).error(refused)).toBe("Limit is empty");
});

test.each([
  [["zh-HK"], "zh-Hant"],
  [["zh_TW"], "zh-Hant"],
  [["yue"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["fr", "zh-MO", "en"], "zh-Hant"],
  [["en-HK", "zh-HK"], "en"],
  [["fr"], "en"],
])("a browser that wants %j gets %s", (languages, language) => {
  vi.stubGlobal("navigator", { languages });
  expect(preferredLanguage()).toBe(language);
});
