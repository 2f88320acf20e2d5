import { useRef } from "preact/hooks";
import { rising } from "../../../kit/lists";
import { useTable } from "../../../kit/table";
import type { Forgone, View } from "../view";
import type { Dice } from "./useDice";

export type Warning = Forgone & {
  /** It takes a die that has been kept since, and can be freed. */
  afterFreeing: boolean;
};

/** What finishing would give up. It makes no difference whether the dice are kept one by one. */
export function useForgone(view: View, dice: Dice): Warning | null {
  const { legal } = useTable();
  const memory = useRef({ result: "", earlier: null as Forgone | null }).current;
  const faces = rising([...view.kept, ...view.active]);
  const result = [view.round, view.mover, dice.rolls, view.used, faces].join(" ");
  if (!legal.length) return null;
  if (memory.result !== result) Object.assign(memory, { result, earlier: null });
  const now = view.forgone;
  if (now && (now.powers.length || !memory.earlier?.powers.length)) memory.earlier = now;
  return memory.earlier && { ...memory.earlier, afterFreeing: memory.earlier !== now };
}
