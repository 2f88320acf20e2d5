import { useEffect, useState } from "preact/hooks";
import { useTable } from "../../../kit/table";
import type { View } from "../view";
import type { Name } from "./cast";

const SETTLING_MS = 200; // a quick run of taps asks once

interface Figure {
  chance: number;
  exact: boolean;
}

type Odds = Partial<Record<Name, Figure>>;

export interface ShownOdds {
  figures: Odds;
  /** They belong to an earlier moment of this turn, and new ones are on their way. */
  stale: boolean;
}

/** The odds of my own turn, where the table allows hints. */
export function useOdds(view: View): ShownOdds {
  const { hints, turn, legal, seat, sending } = useTable();
  const mine = hints !== null && seat === view.mover && view.phase !== "buy" && !view.is_over;
  const [answer, setAnswer] = useState<{ turn: string | null; figures: Odds } | null>(null);
  const [asking, setAsking] = useState(false);
  const wanted = mine && legal.length > 0 && answer?.turn !== turn && !asking;
  useEffect(() => {
    if (!wanted || !hints) return;
    const timer = setTimeout(async () => {
      setAsking(true);
      // Advice only: a move will report a lost connection.
      const { odds } = await hints<{ odds: Odds }>().catch(() => ({ odds: {} }));
      setAnswer({ turn, figures: odds });
      setAsking(false);
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [wanted, hints, turn]);
  useEffect(() => setAnswer(null), [mine, seat]);
  const stale = answer?.turn !== turn || sending;
  // One move can end a certainty, so none is shown that may have passed.
  const shown = Object.entries(mine && answer ? answer.figures : {}).filter(
    ([, { chance }]) => !stale || chance < 1,
  );
  return { figures: Object.fromEntries(shown), stale };
}

/** Never rounds a bound up, nor a doubt to a certainty. */
export function percent({ chance, exact }: Figure): string {
  const hundredths = chance * 100;
  if (!exact) return `≥${Math.min(99, Math.floor(hundredths))}%`;
  if (hundredths > 0 && hundredths < 1) return "<1%";
  return hundredths > 99 && chance < 1 ? ">99%" : `${Math.round(hundredths)}%`;
}
