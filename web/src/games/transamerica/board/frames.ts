import type { Happening } from "../../../api/types";
import type { Event, View } from "../view";
import { costOf } from "./geography";

export function frames(before: View, happening: Happening): View[] {
  const view = { ...before, counting: undefined };
  const { id, args } = happening as unknown as Event;
  switch (id) {
    case "round": {
      const markers = view.markers.map(() => null);
      const cleared = { markers, tracks: [], builders: [], complete: [], hand: view.hand && [] };
      return [{ ...view, ...cleared, phase: "start", round: args.round, mover: args.opener }];
    }
    case "deal":
      return [args.seat === view.seat ? { ...view, hand: args.cities } : view];
    case "start":
      return [{ ...view, markers: view.markers.with(args.seat, args.point) }];
    case "build": {
      const laid = { tracks: [...view.tracks, args.line], builders: [...view.builders, args.seat] };
      return [{ ...view, ...laid, mover: args.seat, budget: view.budget - args.cost }];
    }
    case "stop":
    case "pass":
      return [{ ...view, budget: 0 }];
    case "complete":
      return [{ ...view, complete: [...view.complete, ...args.seats] }];
    case "show":
      return [{ ...view, counting: { ...args, lines: [], all: [] } }];
    case "count": {
      const { seat, cities, lines, cost, total } = args;
      const upTo = (count: number): View => {
        const counted = lines.slice(0, count);
        const totals = view.totals.with(seat, total + cost - costOf(counted));
        return { ...view, totals, counting: { seat, cities, lines: counted, all: lines } };
      };
      // The cities alone, then a line at a time, then a while to take it all in.
      const rest = Array.from({ length: Math.ceil(lines.length / 2) + 1 }, () =>
        upTo(lines.length),
      );
      return [upTo(0), ...lines.map((_, index) => upTo(index + 1)), ...rest];
    }
    case "barrier":
      return [{ ...view, end_mark: args.end_mark }];
    default:
      return [view];
  }
}
