export default import.meta.glob("../../*/on-demand/texts.json", {
  query: "?language=zh-Hans",
  import: "default",
  eager: true,
});
