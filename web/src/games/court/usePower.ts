import { useMemo, useState } from "preact/hooks";
import { rising } from "../../kit/lists";
import { useTable } from "../../kit/table";
import type { Name } from "./cast";
import type { TrackedDie } from "./tracking";
import type { Dice } from "./useDice";
import { outcomes, usesOf } from "./uses";

/** A power in the middle of being used: its owner has been tapped, and then some dice. */
export function usePower(dice: Dice) {
  const { legal, explain } = useTable();
  const [choice, setChoice] = useState<{ name: Name; ids: number[] } | null>(null);
  const name = choice && dice.active.length ? choice.name : null;
  const uses = useMemo(() => (name ? usesOf(name, legal) : []), [name, legal]);
  const picked = dice.active.filter((die) => choice?.ids.includes(die.id));
  const faces = rising(picked.map((die) => die.face));
  const named = `${name} ${faces.join(" ")}`;

  const finish = (move: string, using = picked) => {
    dice.play(move, using);
    setChoice(null);
  };
  const canPick = (die: TrackedDie) => uses.some((use) => use.old.includes(die.face));
  return {
    name,
    picked,
    canPick,
    finish,
    /** New faces to choose from, if the power gives a choice. */
    outcomes: outcomes(uses, faces),
    /** The move, if picking dice is all that the power asks. */
    complete: legal.includes(named) ? named : null,
    begin: (next: Name) => setChoice({ name: next, ids: [] }),
    cancel: () => setChoice(null),
    pick(die: TrackedDie) {
      if (!name || !legal.length) return;
      const ids = picked.map((each) => each.id);
      if (ids.includes(die.id)) return setChoice({ name, ids: ids.filter((id) => id !== die.id) });
      if (!canPick(die)) return explain(`${name} ${die.face}`);
      const most = uses.reduce((longest, use) => Math.max(longest, use.old.length), 0);
      const [only, other] = outcomes(uses, [die.face]);
      if (most === 1 && only && !other) finish(only.move, [die]);
      else setChoice({ name, ids: [...ids, die.id].slice(-most) });
    },
  };
}

export type Power = ReturnType<typeof usePower>;
