import { expect, test } from "vitest";
import {
  readFile,
  readFragment,
  readPasted,
  writeFile,
  writeFragment,
} from "../../src/games/birdsong/workshop/versions/sharing";

const DESIGN = 'name = "夜曲 🐦 ???>>>"\n\n[deck]\nbird = 48\n';
const CHANGES = { mode: "regular", deals: 4, banned: ["sparrows"] };
const FILE = writeFile(DESIGN, CHANGES);

test.each([
  ["as it was written", FILE],
  ["from Windows", FILE.replaceAll("\n", "\r\n")],
  ["indented, with spaces at the ends", FILE.replace(/^(.+)$/gm, "  $1  ")],
])("a file %s gives its options and its design", (_, text) => {
  expect(readFile(text)).toEqual({ ...CHANGES, design: text });
});

test("a file that is empty, or whose options are damaged, is refused, and a mere comment is not", () => {
  expect(() => readFile(" \r\n")).toThrow("workshop.open.empty");
  expect(() => readFile(FILE.replace("}", ""))).toThrow("workshop.open.bad_options");
  expect(readFile("# Options: to be decided\n")).toEqual({ design: "# Options: to be decided\n" });
});

test.each(["", "a", "ab"])(
  "a link carries its text, and is refused wherever it is cut (%#)",
  (end) => {
    const fragment = writeFragment(FILE + end);
    expect(fragment).toMatch(/^design=\d+\.[\w-]+$/);
    expect(readFragment(fragment)).toBe(FILE + end);
    for (let length = "design=".length; length < fragment.length; length++) {
      expect(() => readFragment(fragment.slice(0, length))).toThrow("workshop.open.cut_short");
    }
  },
);

test("a link is found in a message, whatever its host", () => {
  const message = `試下呢個：http://localhost:8688/workshop/birdsong#${writeFragment(FILE)}。好玩！`;
  expect(readPasted(message)).toBe(FILE);
  expect(readPasted(FILE)).toBe(FILE);
});
