/** Writes compressed copies beside the built files, for server/compression.py to choose from. */
import fs from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";

const SMALLEST = 300;
/** Brotli's best takes seconds over Swagger UI, which no player loads. */
const LARGEST_FOR_BROTLI = 500_000;

const gzip = promisify(zlib.gzip);
const brotli = promisify(zlib.brotliCompress);

async function writeCopies(file) {
  const content = await fs.readFile(file);
  if (content.length < SMALLEST) return;
  // Browsers take Brotli only over HTTPS, so phones on the Wi-Fi need gzip.
  await fs.writeFile(`${file}.gz`, await gzip(content, { level: 9 }));
  if (content.length <= LARGEST_FOR_BROTLI) await fs.writeFile(`${file}.br`, await brotli(content));
}

export const compress = () => ({
  name: "compress",
  async writeBundle({ dir }, bundle) {
    const texts = Object.keys(bundle).filter((name) => /\.(html|css|js|svg)$/.test(name));
    await Promise.all(texts.map((name) => writeCopies(path.join(dir, name))));
  },
});
