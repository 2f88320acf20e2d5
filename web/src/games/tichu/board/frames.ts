import type { Happening } from "../../../api/types";
import { withAt, without } from "../../../kit/lists";
import { type Event, type Play, SEATS, type View } from "../view";
import { pointsOn, sorted } from "./cards";

const each = <T>(item: T) => SEATS.map(() => item);
const EMPTY_TABLE = { trick: [], trick_points: 0, top: null, passed: [] };

export function frames(before: View, happening: Happening): View[] {
  const view = { ...before, flying: undefined };
  const { id, args } = happening as unknown as Event;
  const mine = "seat" in args && args.seat === view.seat;
  switch (id) {
    case "round":
      return [newRound(view, args.round)];
    case "deal":
      return [mine ? { ...view, hand: sorted([...(view.hand ?? []), ...args.cards]) } : view];
    case "grand":
    case "tichu": {
      const calls = withAt(view.calls, args.seat, id);
      return [{ ...view, calls, may_call: withAt(view.may_call, args.seat, false) }];
    }
    case "no_grand":
    case "ready":
      return [{ ...view, undecided: without(view.undecided, [args.seat]) }];
    case "give":
      return [mine ? { ...leaving(view, args), given: args.cards } : view];
    case "receive":
      return [mine ? { ...view, received: args.cards } : view];
    case "exchange": {
      const arrived = { ...view, hand_sizes: each(14) };
      const hand = view.hand && sorted([...view.hand, ...(view.received ?? [])]);
      return [arrived, arrived, arrived, { ...arrived, hand, phase: "lead" }];
    }
    case "play":
    case "bomb": {
      const trick_points = args.cards.reduce(
        (sum, card) => sum + pointsOn(card),
        view.trick_points,
      );
      const trick = [...view.trick, args];
      return [
        { ...played(view, args), phase: "follow", trick, trick_points, top: args, passed: [] },
      ];
    }
    case "wish":
    case "granted":
      return [{ ...view, wish: id === "wish" ? args.wish : null }];
    case "dog": {
      const dog = { seat: args.seat, cards: ["dog"] };
      const gone = played(view, dog);
      return [
        { ...gone, shown: dog },
        { ...gone, flying: { ...dog, seat: args.to } },
      ];
    }
    case "pass":
      return [{ ...view, passed: [...view.passed, args.seat] }];
    case "collect":
    case "dragon": {
      const { to, points } = args;
      const flying = { seat: to, cards: view.trick.flatMap((play) => play.cards), points };
      const pile_points = withAt(view.pile_points, to, (view.pile_points[to] ?? 0) + points);
      return [{ ...view, ...EMPTY_TABLE, phase: "lead", pile_points, flying }];
    }
    case "out":
      return [{ ...view, out: [...view.out, args.seat] }];
    case "last":
      return [{ ...leaving(view, args), shown: args }];
    case "score":
      return [
        {
          ...view,
          shown: undefined,
          sheet: [...view.sheet, [args.score_a, args.score_b]],
          bonuses: [...view.bonuses, args.bonuses],
          totals: [args.total_a, args.total_b],
          left: args.left,
        },
      ];
    default:
      return [view];
  }
}

function newRound(view: View, round: number): View {
  return {
    ...view,
    ...EMPTY_TABLE,
    round,
    phase: "grand",
    undecided: SEATS,
    hand: view.hand && [],
    hand_sizes: each(8),
    bombs: [],
    given: null,
    received: null,
    calls: each(null),
    may_call: each(true),
    wish: null,
    pile_points: each(0),
    out: [],
  };
}

function leaving(view: View, { seat, cards }: Play): View {
  return {
    ...view,
    hand: view.hand && without(view.hand, cards),
    hand_sizes: withAt(view.hand_sizes, seat, (view.hand_sizes[seat] ?? 0) - cards.length),
    bombs: view.bombs.filter((bomb) => !bomb.cards.some((card) => cards.includes(card))),
  };
}

function played(view: View, play: Play): View {
  return { ...leaving(view, play), may_call: withAt(view.may_call, play.seat, false) };
}
