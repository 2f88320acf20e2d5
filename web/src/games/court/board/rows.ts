/** How many stand in a row when `count` things are spread evenly over as few rows as hold them. */
export const evenRow = (count: number, most: number) => Math.ceil(count / Math.ceil(count / most));
