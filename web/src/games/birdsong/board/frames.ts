import type { Happening } from "../../../api/types";
import { withAt, without } from "../../../kit/lists";
import { type CardName, type Event, type Flight, sorted, type View } from "../view";

export function frames(before: View, happening: Happening): View[] {
  const view = { ...before, discarded: undefined, flights: undefined };
  const { id, args } = happening as unknown as Event;
  const flight = (from: string, to: number, card: CardName | null, nth = 0): Flight => ({
    id: [happening.seq, id, view.deck_size, to, nth].join("-"),
    from,
    to,
    card,
  });
  switch (id) {
    case "open":
      return [laid(view, args.seat, id, ["bird"])];
    case "sing":
    case "chant":
      return [{ ...laid(view, args.seat, id, args.cards), count: args.count, duty: args.duty }];
    case "flower":
      return [laid(view, args.seat, "dance", args.cards)];
    case "wind":
    case "moon": {
      const danced = laid(view, args.seat, "dance", args.cards);
      return [danced, { ...danced, flights: [flight("top", args.target, id)] }];
    }
    case "set":
      return [laid(view, args.seat, args.set, args.cards)];
    case "perch":
      return [{ ...moved(view, args.seat, id), perches: view.perches + 1 }];
    case "discard": {
      const discarded = { ...args, verb: id };
      const owed = withAt(view.owed, args.seat, 0);
      return [{ ...spent(view, args.seat, args.cards), discarded, owed }];
    }
    case "drawn":
    case "given": {
      if (args.seat !== view.seat || !view.hand) return [view];
      const hand = id === "drawn" ? [...view.hand, ...args.cards] : without(view.hand, args.cards);
      return [{ ...view, hand: sorted(hand) }];
    }
    case "draw": {
      const { seats, each } = args;
      const hand_sizes = view.hand_sizes.map(
        (size, seat) => size + (seats.includes(seat) ? each : 0),
      );
      const flights = seats
        .filter((seat) => seat !== view.seat)
        .flatMap((seat) =>
          Array.from({ length: each }, (_, nth) => flight("deck", seat, null, nth)),
        );
      return [{ ...view, hand_sizes, flights, deck_size: view.deck_size - each * seats.length }];
    }
    case "pass": {
      const flights = view.hand_sizes.flatMap((size, seat) =>
        size ? [flight(`seat-${seat}`, (seat + view.players - 1) % view.players, null)] : [],
      );
      return [{ ...view, ...args, flights }];
    }
    case "bind": {
      const sets = [...new Set([...(view.bound[args.seat] ?? []), args.set])];
      return [{ ...view, bound: withAt(view.bound, args.seat, sets) }];
    }
    case "follow": {
      const turns = Array(args.turns).fill(args.seasons);
      return [{ ...view, own_seasons: withAt(view.own_seasons, args.seat, turns) }];
    }
    case "count":
    case "limit":
    case "season":
      return [{ ...view, ...args }];
    case "dry":
      return [{ ...view, dry: true }];
    default:
      return [view];
  }
}

function moved(view: View, seat: number, verb: string): View {
  return { ...view, has_moved: true, last_verbs: withAt(view.last_verbs, seat, verb) };
}

function spent(view: View, seat: number, cards: CardName[]): View {
  const gone = { ...view.gone };
  for (const card of cards) gone[card] += 1;
  return {
    ...view,
    gone,
    hand: seat === view.seat && view.hand ? without(view.hand, cards) : view.hand,
    hand_sizes: withAt(view.hand_sizes, seat, (view.hand_sizes[seat] ?? 0) - cards.length),
  };
}

function laid(view: View, seat: number, verb: string, cards: CardName[]): View {
  return { ...moved(spent(view, seat, cards), seat, verb), top: { seat, verb, cards }, perches: 0 };
}
