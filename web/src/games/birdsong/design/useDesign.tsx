import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useReference } from "../../../kit/table";
import type { Reference } from "../board/cards";
import type { Design, View } from "../view";

const Context = createContext<Design | null>(null);

/** Everything inside it follows the design of the view, if there is one. */
export function Designed({ view, children }: { view?: View; children: ComponentChildren }) {
  return <Context.Provider value={view?.design ?? null}>{children}</Context.Provider>;
}

/** The table's design, or else the owner's. */
export function useDesign(): Design {
  const owners = useReference<Reference>().design;
  return useContext(Context) ?? owners;
}
