import { defineConfig } from "vite";
import { coarseMap } from "./plugins/coarse-map.js";
import { compress } from "./plugins/compress.js";
import { oneLanguage } from "./plugins/one-language.js";

export default defineConfig(({ mode }) => ({
  // site/build.js packs the files of the site that needs no server.
  plugins: [oneLanguage(), coarseMap(), mode !== "device" && compress()],
  build: {
    target: ["ios16", "safari16", "chrome110", "firefox121"], // index.html names the same
    outDir: "../src/hoitoi/server/pages",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000, // Swagger UI, which only the API's own page loads
    reportCompressedSize: false,
    rolldownOptions: {
      input: mode === "device" ? ["index.html"] : ["index.html", "api.html"],
      checks: { pluginTimings: false },
    },
  },
  test: { include: ["tests/**/*.test.{ts,tsx}"], testTimeout: 120_000, hookTimeout: 600_000 },
  server: {
    fs: { allow: [".."] },
    proxy: { "^/api/": { target: "http://127.0.0.1:8688", ws: true } },
  },
}));
