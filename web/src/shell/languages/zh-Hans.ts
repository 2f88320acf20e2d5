import type { Wordings } from "../wording";

export default {
  shell: import.meta.glob(["../**/texts.json", "!**/on-demand/*"], {
    query: "?language=zh-Hans",
    import: "default",
    eager: true,
  }),
  onDemand: async () => (await import("./on-demand/zh-Hans")).default,
  boards: import.meta.glob("../../games/*/texts.json", {
    query: "?language=zh-Hans",
    import: "default",
  }),
} as Wordings;
