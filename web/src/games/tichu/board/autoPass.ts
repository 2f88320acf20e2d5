import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../api/stored";
import { useForcedMove, useTable } from "../../../kit/table";

const SETTING = "tichu.auto_pass";
const HABITS = "tichu.pass_times";
const TYPICAL_MS = [1100, 1400, 1700, 2100, 2600, 3400];
const REMEMBERED = 12;
const [SHORTEST_MS, LONGEST_MS] = [700, 6000];

const habits = () => recall<number[]>(HABITS) ?? TYPICAL_MS;

/** About as long as one of the player's own recent passes took. */
function pause(): number {
  const times = habits();
  return (times[Math.floor(Math.random() * times.length)] ?? 0) * (0.8 + 0.4 * Math.random());
}

export type AutoPass = ReturnType<typeof useAutoPass>;

/** Passes when nothing can be played. A quick or even pause would tell the table just that. */
export function useAutoPass() {
  const { legal, turn, move } = useTable();
  const [on, setOn] = useState(() => recall<boolean>(SETTING) ?? false);
  const mayPass = legal.includes("pass");
  const mustPass = mayPass && !legal.some((each) => each.startsWith("play"));
  const wait = useMemo(pause, [turn]);
  useForcedMove(on && mustPass ? "pass" : null, wait);

  const askedAt = useRef(0);
  useEffect(() => {
    if (mayPass) askedAt.current = performance.now();
  }, [mayPass]);
  return {
    on,
    toggle() {
      remember(SETTING, !on);
      setOn(!on);
    },
    passByHand() {
      const took = Math.min(LONGEST_MS, Math.max(SHORTEST_MS, performance.now() - askedAt.current));
      if (!mustPass) remember(HABITS, [...habits(), Math.round(took)].slice(-REMEMBERED));
      move("pass");
    },
  };
}
