import { useState } from "preact/hooks";
import { useTable } from "../../../kit/table";
import { type Shown, withVerb } from "./shown";
import { fareOf, JOURNEYS, pawnOf, type Step, type Way, waysTo } from "./ways";

interface Choice {
  city: string;
  /** The dispatcher may choose another's. */
  pawn?: number;
  /** The city card by which the player came here. */
  card?: string;
  preview?: Way | null;
}

export type Destination = ReturnType<typeof useDestination>;

/** The tapped city and the ways there. Nothing that is chosen here outlasts the city's panel. */
export function useDestination(
  view: Shown,
  aiming: string | null,
  travel: (pawn: number, steps: Step[]) => void,
) {
  const { legal } = useTable();
  const [choice, setChoice] = useState<Choice | null>(null);
  const journeys = aiming ? [] : withVerb(legal, ...JOURNEYS);
  const movable = [...new Set(journeys.map((move) => pawnOf(view, move)))].sort();
  const pawn = movable.find((each) => each === choice?.pawn) ?? view.seat ?? 0;
  const ways = choice ? waysTo(view, journeys, pawn, choice.city, choice.card) : [];
  const [first] = ways;
  const change = (some: Partial<Choice>) => setChoice((old) => old && { ...old, ...some });
  return {
    city: choice?.city ?? null,
    /** The pawns to choose among, if there is a choice. */
    pawns: choice && movable.length > 1 ? movable : [],
    pawn,
    ways,
    /** The way that a further tap on the city takes. It must get there this turn. */
    usual: first && first.steps.length <= view.actions_left ? first : null,
    shown: choice?.preview ?? first,
    /** The cities that the pawn reaches with one action and no card. */
    near: journeys
      .filter((move) => pawnOf(view, move) === pawn && !fareOf(view, move))
      .map((move) => move.split(" ")[1] ?? ""),
    select: (city: string | null, card?: string) =>
      setChoice((old) => (city ? { city, pawn: old?.pawn, card: card ?? old?.card } : null)),
    choosePawn: (other: number) => change({ pawn: other, preview: null }),
    preview: (way: Way | null) => change({ preview: way }),
    go(way: Way) {
      travel(pawn, way.steps.slice(0, view.actions_left));
      setChoice(null);
    },
  };
}
