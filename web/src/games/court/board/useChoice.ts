import { useMemo } from "preact/hooks";
import { rising } from "../../../kit/lists";
import { useTable } from "../../../kit/table";
import { useRemembered } from "../../../kit/useRemembered";
import type { View } from "../view";
import type { Name } from "./cast";
import type { TrackedDie } from "./tracking";
import type { Dice } from "./useDice";
import { outcomes, usesOf } from "./uses";

interface Stored {
  turn: string | null;
  name: Name;
  dice: TrackedDie[];
}

/** The character that has been tapped: one to buy, or a power with the dice picked for it. */
export function useChoice(view: View, dice: Dice) {
  const { legal, turn } = useTable();
  const [stored, store] = useRemembered<Stored>("choice");
  const choice = stored?.turn === turn && legal.length ? stored : null;
  const power = choice && view.phase === "dice" ? choice.name : null;
  const uses = useMemo(() => (power ? usesOf(power, legal) : []), [power, legal]);
  const picked = find(choice?.dice ?? [], dice.active);
  const faces = rising(picked.map((die) => die.face));
  return {
    purchase: choice && view.phase === "buy" ? choice.name : null,
    power,
    uses,
    picked,
    faces,
    /** New faces to choose from, if the power gives a choice. */
    outcomes: outcomes(uses, faces),
    canPick: (die: TrackedDie) => uses.some((use) => use.old.includes(die.face)),
    choose: (name: Name, some: TrackedDie[] = []) => store({ turn, name, dice: some }),
    cancel: () => store(null),
  };
}

export type Choice = ReturnType<typeof useChoice>;

/** A reload numbers the dice afresh, and then any of the same face will do. */
function find(picked: TrackedDie[], active: TrackedDie[]): TrackedDie[] {
  const left = [...active];
  return picked.flatMap(({ id, face }) => {
    const alike = left.filter((die) => die.face === face);
    const die = alike.find((each) => each.id === id) ?? alike[0];
    return die ? left.splice(left.indexOf(die), 1) : [];
  });
}
