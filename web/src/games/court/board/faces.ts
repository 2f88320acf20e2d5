/** Dice as lists of faces, in which equal dice cannot be told apart. */
import { rising, without } from "../../../kit/lists";

export const includesAll = (faces: number[], some: number[]) => !without(some, faces).length;

export const keeping = (faces: number[]) => `keep ${rising(faces).join(" ")}`;
