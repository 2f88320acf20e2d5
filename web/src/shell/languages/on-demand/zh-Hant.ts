export default import.meta.glob("../../*/on-demand/texts.json", {
  query: "?language=zh-Hant",
  import: "default",
  eager: true,
});
