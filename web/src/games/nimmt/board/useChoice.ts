import { useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useTable } from "../../../kit/table";
import type { Shown } from "./shown";

export type Choice = ReturnType<typeof useChoice>;

/** A move is final, so the first tap only picks it out, and a second one makes it. */
export function useChoice(view: Shown, event: Happening | null) {
  const { legal, move, explain, skip, turn } = useTable();
  // A card can be picked out early, and stays so while a row is being taken.
  const [card, setCard] = useState({ move: "", round: view.round });
  const [row, setRow] = useState({ move: "", turn });

  const verb = view.phase === "draft" ? "draft" : "play";
  const cards = view.phase === "draft" ? view.offer : (view.hand ?? []);
  const isCard = (notation: string) => cards.some((each) => notation === `${verb} ${each}`);
  const choosingRow = legal.length > 0 && (view.phase === "take" || view.phase === "place");
  const pickedCard = card.round === view.round && isCard(card.move) ? card.move : "";
  const pickedRow = choosingRow && row.turn === turn ? row.move : "";
  const chosen = choosingRow ? pickedRow : pickedCard;
  const ready = legal.includes(chosen);
  const committed = view.phase === "play" && view.committed[view.seat ?? -1] && !event;
  const set = (notation: string) =>
    choosingRow ? setRow({ move: notation, turn }) : setCard({ move: notation, round: view.round });
  return {
    /** The move that is picked out for the present question, or "". */
    chosen,
    ready,
    choosingRow,
    isPicked: (notation: string) => notation === pickedCard || notation === pickedRow,
    /** For the guard on taps: the second half of a double tap finds another meaning. */
    meaningOf: (notation: string) =>
      notation === chosen ? `confirm ${ready}` : isCard(notation) ? "pick" : `pick ${choosingRow}`,
    tap(notation: string) {
      const early = isCard(notation) && view.seat !== null && !choosingRow && !committed;
      if (notation === chosen && ready) move(notation);
      else if (notation === chosen && event) skip();
      else if (notation !== chosen && (early || legal.includes(notation))) set(notation);
      else explain(notation);
    },
    clear: () => set(""),
  };
}
