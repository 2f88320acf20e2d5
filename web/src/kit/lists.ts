export const rising = (numbers: number[]) => [...numbers].sort((a, b) => a - b);

export const withAt = <T>(items: T[], at: number, item: T) =>
  items.map((old, index) => (index === at ? item : old));

/** Each of `gone` takes away one item, so that equal cards or dice are counted. */
export function without<T>(items: T[], gone: T[]): T[] {
  const left = [...items];
  for (const item of gone) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}
