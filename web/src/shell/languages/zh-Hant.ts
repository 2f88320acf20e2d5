import type { Wordings } from "../wording";

export default {
  shell: import.meta.glob(["../**/texts.json", "!**/on-demand/*"], {
    query: "?language=zh-Hant",
    import: "default",
    eager: true,
  }),
  onDemand: async () => (await import("./on-demand/zh-Hant")).default,
  boards: import.meta.glob("../../games/*/texts.json", {
    query: "?language=zh-Hant",
    import: "default",
  }),
} as Wordings;
