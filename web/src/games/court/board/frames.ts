import type { Happening } from "../../../api/types";
import { rising, without } from "../../../kit/lists";
import type { Event, View } from "../view";
import type { Name } from "./cast";

export const frames = (view: View, event: Happening): View[] => [
  after(view, event as unknown as Event),
];

function after(view: View, { id, args }: Event): View {
  switch (id) {
    case "round":
      return { ...turnOf(view, args.seat), round: args.round, starter: args.seat };
    case "roll": {
      // With no die active this begins a turn, which no event of its own announces.
      const before = view.active.length ? view : turnOf(view, args.seat);
      return { ...before, phase: "dice", active: args.dice, may_roll: false };
    }
    case "keep": {
      const kept = rising([...view.kept, ...args.dice]);
      return { ...view, active: without(view.active, args.dice), kept, may_roll: true };
    }
    case "bring":
    case "change":
    case "reroll":
      return {
        ...view,
        active: rising([...without(view.active, args.old), ...args.new]),
        used: [...view.used, args.character],
        unbrought: view.unbrought.filter((name) => name !== args.character),
      };
    case "buy":
      return { ...giving(view, args.seat, args.character), affordable: [] };
    case "pass":
    case "nothing":
      return { ...view, affordable: [] };
    case "crown":
      return { ...giving(view, args.seat, "queen"), mark: args };
    case "showdown":
      return { ...turnOf(view, args.seats[0] ?? 0), challengers: args.seats };
    case "beat":
    case "tie": {
      const again = view.options.showdown === "elimination" && view.mark ? [view.mark.seat] : [];
      const challengers = [...(view.challengers ?? []).slice(1), ...again];
      const owned = view.owned.map((names) => names.filter((name) => name !== "king"));
      return { ...giving({ ...view, owned }, args.seat, "king"), mark: args, challengers };
    }
    case "fail":
      return { ...view, challengers: view.challengers?.slice(1) ?? null };
    case "hopeless":
      return { ...turnOf(view, args.seat), challengers: view.challengers?.slice(1) ?? null };
    case "win":
      return { ...turnOf(view, args.seat), challengers: [], is_over: true };
    default:
      return view;
  }
}

function turnOf(view: View, mover: number): View {
  return { ...view, mover, phase: "roll", active: [], kept: [], used: [], affordable: [] };
}

function giving(view: View, seat: number, name: Name): View {
  const left = view.stock[name];
  return {
    ...view,
    owned: view.owned.map((names, each) => (each === seat ? [...names, name] : names)),
    stock: { ...view.stock, [name]: left && left - 1 },
  };
}
