/** For tests/browser/test_coach.py: reads moves on standard input, and prints their names. */
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { createServer } from "vite";

const vite = await createServer({
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  logLevel: "error",
});
const { format, inLanguage, listSeparator } = await vite.ssrLoadModule("/src/i18n/format.ts");
const named = [];
for (const { game, language, texts, positions } of await json(process.stdin)) {
  const { describe } = await vite.ssrLoadModule(`/src/games/${game}/board/describe.ts`);
  const own = JSON.parse(readFileSync(`src/games/${game}/texts.json`, "utf8"));
  const templates = inLanguage({ ...texts, ...own }, language);
  const wording = { language, templates, names: [..."甲乙丙丁"] };
  const t = Object.assign((key, args = {}) => format(key, args, wording), {
    has: (key) => key in templates,
    list: (items) => items.join(listSeparator(language)),
  });
  for (const { view, moves } of positions) {
    for (const [move, meaning] of moves) {
      named.push([game, move, describe(move, view, t, meaning ? t(...meaning) : move).name]);
    }
  }
}
await vite.close();
console.log(JSON.stringify(named));
