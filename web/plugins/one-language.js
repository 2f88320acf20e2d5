/** `texts.json?language=en` is that file with its English alone, so a page loads one language. */
import fs from "node:fs/promises";

const REQUEST = /^(.*\/texts\.json)\?language=([\w-]+)/;

export const oneLanguage = () => ({
  name: "one-language",
  enforce: "pre",
  load: {
    filter: { id: REQUEST },
    async handler(id) {
      const [, file, language] = REQUEST.exec(id);
      this.addWatchFile(file);
      const texts = Object.entries(JSON.parse(await fs.readFile(file, "utf8")));
      const chosen = Object.fromEntries(texts.map(([key, text]) => [key, text[language]]));
      return { code: `export default ${JSON.stringify(chosen)}`, moduleType: "js" };
    },
  },
});
