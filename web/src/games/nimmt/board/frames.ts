import type { Happening } from "../../../api/types";
import { rising, withAt } from "../../../kit/lists";
import type { Event, View } from "../view";

export function frames(before: View, happening: Happening): View[] {
  const view = { ...before, taking: undefined, flying: undefined };
  const { id, args } = happening as unknown as Event;
  switch (id) {
    case "round":
      return [{ ...view, round: args.round, turn: 1, rows: view.rows.map(() => []) }];
    case "draft": {
      const mine = args.seat === view.seat && view.hand;
      const offer = view.offer.filter((card) => card !== args.card);
      const flying = mine ? undefined : { seat: args.seat, cards: [args.card], heads: 0 };
      return [{ ...view, offer, flying, hand: mine ? rising([...mine, args.card]) : view.hand }];
    }
    case "rows":
      return [{ ...view, phase: "play", offer: [], rows: args.cards.map((card) => [card]) }];
    case "reveal": {
      const hand = view.hand?.filter((card) => !args.cards.includes(card)) ?? null;
      const down = { ...view, hand, committed: args.cards.map(() => true) };
      const own = args.cards.map((card, seat) => (seat === view.seat ? card : null));
      const up = { ...down, picks: args.cards };
      // The last card lands face down, so that all turn over together.
      return [{ ...down, picks: own }, up, up, up];
    }
    case "place":
      return [placed(view, args, rising([...(view.rows[args.row - 1] ?? []), args.card]))];
    case "take": {
      const { seat, cards, heads, row } = args;
      const struck = args.why === "sixth" ? placed(view, args, [...cards, args.card]) : view;
      const pile_heads = withAt(view.pile_heads, seat, (view.pile_heads[seat] ?? 0) + heads);
      return [
        { ...struck, taking: row - 1 },
        { ...placed(view, args, [args.card]), pile_heads, flying: { seat, cards, heads } },
      ];
    }
    case "score": {
      const sheet = [...view.sheet, args.heads];
      return [{ ...view, sheet, totals: args.totals, pile_heads: args.heads.map(() => 0) }];
    }
    default:
      return [view];
  }
}

function placed(view: View, { seat, row }: { seat: number; row: number }, cards: number[]): View {
  return {
    ...view,
    rows: withAt(view.rows, row - 1, cards),
    picks: withAt(view.picks, seat, null),
    committed: withAt(view.committed, seat, false),
  };
}
