/** Dice as lists of faces, in which equal dice cannot be told apart. */

export const rising = (faces: number[]) => faces.toSorted((a, b) => a - b);

export function without(faces: number[], gone: number[]): number[] {
  const left = [...faces];
  for (const face of gone) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

export const includesAll = (faces: number[], some: number[]) => !without(some, faces).length;

export const keeping = (faces: number[]) => `keep ${rising(faces).join(" ")}`;
