import { useLayoutEffect, useState } from "preact/hooks";
import type { Happening } from "../../../api/types";
import { useT } from "../../../i18n/texts";
import { useTable } from "../../../kit/table";
import type { Shown } from "./shown";
import type { Step } from "./ways";

/** A step of a journey, or a tap on an action's button. Each is tried once. */
type Order = { turn: number } & ({ pawn: number; step: Step } | { action: string });

/**
 * What the player has chosen and has yet to be done, in order. A journey waits for a team-mate's
 * answers. A tap names an action, not a move, since it is meant for wherever the pawn is going.
 */
export function useOrders(view: Shown, event: Happening | null, act: (action: string) => void) {
  const t = useT();
  const { legal, move, say, seats, sending, skip } = useTable();
  const [orders, setOrders] = useState<Order[]>([]);
  const { turn } = view;
  const ownTurn = seats.includes(view.current) && view.step === "actions";

  const taps = orders.flatMap((order) => ("action" in order ? [order.action] : []));
  const keepOnly = (kept: Order[]) => {
    const names = taps.filter((action) => action !== "end").map((action) => t(`act.${action}`));
    if (names.length) say(t("table.dropped", { names }));
    setOrders(kept);
  };
  useLayoutEffect(() => {
    const [next, ...rest] = orders;
    if (!next || sending) return;
    if (!ownTurn || next.turn !== turn) return keepOnly([]);
    if (event) return taps.length ? skip() : undefined;
    if (view.phase !== "actions") {
      if (taps.length) keepOnly(orders.filter((order) => "step" in order));
      return;
    }
    if ("action" in next) act(next.action);
    else if (view.pawns[next.pawn] === next.step.from && legal.includes(next.step.move)) {
      move(next.step.move);
    } else return keepOnly([]);
    setOrders(rest);
  });

  const add = (more: Order[]) => setOrders((old) => [...old, ...more]);
  return {
    travel: (pawn: number, steps: Step[]) => add(steps.map((step) => ({ turn, pawn, step }))),
    tap: (action: string) =>
      ownTurn && (event || sending) ? add([{ turn, action }]) : act(action),
  };
}
