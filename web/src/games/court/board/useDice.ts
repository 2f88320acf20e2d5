import { useMemo, useRef } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { without } from "../../../kit/lists";
import type { Event, View } from "../view";
import { type TrackedDie, track } from "./tracking";

export interface Dice {
  all: TrackedDie[];
  active: TrackedDie[];
  /** It rises whenever a die is rolled. */
  rolls: number;
  /** Among equal dice, these are the ones that the next move is about. */
  favour(dice: TrackedDie[]): void;
}

/** The mover's dice. Given `kept`, just those faces are drawn as kept, whatever the view says. */
export function useDice(view: View, event: Happening | null, kept: number[] | null): Dice {
  const memory = useRef({ dice: [] as TrackedDie[], favoured: [] as number[] }).current;
  const all = useMemo(() => {
    const shown = kept && { kept, active: without([...view.kept, ...view.active], kept) };
    memory.dice = track(memory.dice, { ...view, ...shown }, event as Event | null, memory.favoured);
    return memory.dice;
  }, [memory, view, event, kept]);
  return {
    all,
    active: all.filter((die) => !die.kept),
    rolls: all.reduce((sum, die) => sum + die.rolls, 0),
    favour(dice) {
      memory.favoured = dice.map((die) => die.id);
    },
  };
}
