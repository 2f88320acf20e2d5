import type { Wordings } from "../wording";

export default {
  shell: import.meta.glob("../**/texts.json", {
    query: "?language=zh-Hans",
    import: "default",
    eager: true,
  }),
  boards: import.meta.glob("../../games/*/texts.json", {
    query: "?language=zh-Hans",
    import: "default",
  }),
} as Wordings;
