export default import.meta.glob("../../*/on-demand/texts.json", {
  query: "?language=en",
  import: "default",
  eager: true,
});
