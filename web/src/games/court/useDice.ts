import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Happening } from "../../api/types";
import { useTable } from "../../kit/table";
import { keeping } from "./faces";
import { type TrackedDie, track } from "./tracking";
import type { Event, View } from "./view";

interface Wish {
  keep: number[];
  next: string | null;
}

const NO_WISH: Wish = { keep: [], next: null };

export interface Dice {
  /** With those that the player has tapped already kept. */
  all: TrackedDie[];
  active: TrackedDie[];
  /** Whether it is my turn, and the dice that I see are still the dice that I have. */
  inReach: boolean;
  keep(dice: TrackedDie[]): void;
  /** Makes a move once the tapped dice are kept. `using` are the dice that it names. */
  play(move: string, using?: TrackedDie[]): void;
}

/** The mover's dice. Taps come faster than the server answers, so they wait here in order. */
export function useDice(view: View, event: Happening | null): Dice {
  const { legal, move, explain, turn, seat } = useTable();
  const [wish, setWish] = useState(NO_WISH);
  const memory = useRef({ dice: [] as TrackedDie[], favoured: [] as number[] }).current;
  const tracked = useMemo(() => {
    memory.dice = track(memory.dice, view, event as Event | null, memory.favoured);
    return memory.dice;
  }, [memory, view, event]);

  const mine = seat === view.mover && !view.is_over;
  const waiting = tracked.filter((die) => !die.kept && wish.keep.includes(die.id));
  const sentAt = useRef<string | null>(null);
  useEffect(() => {
    if (wish === NO_WISH || (mine && !legal.length)) return;
    const failed = sentAt.current === turn;
    sentAt.current = null;
    if (mine && !failed && waiting.length) {
      sentAt.current = turn;
      memory.favoured = waiting.map((die) => die.id);
      return move(keeping(waiting.map((die) => die.face)));
    }
    if (mine && !failed && wish.next) (legal.includes(wish.next) ? move : explain)(wish.next);
    setWish(NO_WISH);
  });

  const all = tracked.map((die) => (waiting.includes(die) ? { ...die, kept: true } : die));
  const followed = legal.length > 0 || waiting.length > 0 || (!!event && view.phase === "dice");
  return {
    all,
    active: all.filter((die) => !die.kept),
    inReach: mine && followed && !wish.next,
    keep(dice) {
      setWish((old) => ({ ...old, keep: [...old.keep, ...dice.map((die) => die.id)] }));
    },
    play(next, using) {
      if (using) memory.favoured = using.map((die) => die.id);
      setWish((old) => ({ ...old, next }));
    },
  };
}
