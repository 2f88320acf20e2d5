import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A still picture of a map gives its own. */
export const SightContext = createContext({ x: 0, y: 0, width: 1, height: 1, scale: 1 });

/** For a map's children: the box of it that is on the screen, and the pixels that a unit takes. */
export const useSight = () => useContext(SightContext);
