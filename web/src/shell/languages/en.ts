import type { Wordings } from "../wording";

export default {
  shell: import.meta.glob(["../**/texts.json", "!**/on-demand/*"], {
    query: "?language=en",
    import: "default",
    eager: true,
  }),
  onDemand: async () => (await import("./on-demand/en")).default,
  boards: import.meta.glob("../../games/*/texts.json", {
    query: "?language=en",
    import: "default",
  }),
} as Wordings;
