import type { Wordings } from "../wording";

export default {
  shell: import.meta.glob("../**/texts.json", {
    query: "?language=en",
    import: "default",
    eager: true,
  }),
  boards: import.meta.glob("../../games/*/texts.json", {
    query: "?language=en",
    import: "default",
  }),
} as Wordings;
