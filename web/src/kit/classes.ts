/** Class names, leaving out those whose condition failed. */
export const classes = (...names: unknown[]) =>
  names.filter((name) => typeof name === "string").join(" ");
