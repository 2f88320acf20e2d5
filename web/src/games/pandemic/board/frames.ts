import type { Happening } from "../../../api/types";
import { withAt, without } from "../../../kit/lists";
import { ACTIONS_A_TURN, type Colour, EVENTS, type Event, type View } from "../view";
import { CITIES, cityNamed } from "./world";

const ORDER = [...CITIES.map(({ id }) => id), ...EVENTS];

export function frames(view: View, happening: Happening): View[] {
  const { id, args } = happening as unknown as Event;
  switch (id) {
    case "turn": {
      const begun = { step: "actions", phase: "actions", actions_left: ACTIONS_A_TURN } as const;
      return [{ ...view, ...begun, current: args.seat, mover: args.seat, turn: view.turn + 1 }];
    }
    case "move":
    case "dispatch": {
      const pawns = withAt(view.pawns, args.pawn, args.city);
      const guards = view.roles[args.pawn] === "specialist";
      const quarantined = guards ? [args.city, ...cityNamed(args.city).links] : view.quarantined;
      return [{ ...spend(view, args.seat, args.card ? [args.card] : []), pawns, quarantined }];
    }
    case "treat":
    case "clear":
      return [withCubes(view, [args.city], args.colour, -args.cubes)];
    case "build":
      return [
        {
          ...spend(view, args.seat, args.card ? [args.card] : []),
          labs: [...view.labs, args.city],
        },
      ];
    case "unbuild":
      return [{ ...view, labs: without(view.labs, [args.city]) }];
    case "cure":
      return [{ ...spend(view, args.seat, args.cards), cured: [...view.cured, args.colour] }];
    case "eradicate":
      return [{ ...view, eradicated: [...view.eradicated, args.colour] }];
    case "share":
      return [
        resized(
          receive(release(view, args.giver, [args.card]), args.taker, [args.card]),
          args.taker,
          1,
        ),
      ];
    case "retrieve":
      return [{ ...view, stored: args.card, discards: without(view.discards, [args.card]) }];
    case "play":
    case "discard":
      return [
        view.stored === args.card ? { ...view, stored: null } : spend(view, args.seat, [args.card]),
      ];
    case "immune":
      return [{ ...view, infection_discards: without(view.infection_discards, [args.city]) }];
    case "draw": {
      const drawn: View = {
        ...view,
        step: "infect",
        actions_left: 0,
        deck: view.deck - 2,
        turns_left: view.turns_left - 1,
      };
      return [resized(drawn, args.seat, 2 - args.epidemics)];
    }
    case "keep":
      return [receive(view, args.seat, args.cards)];
    case "epidemic":
      return [{ ...view, epidemics: args.number, rate: args.rate }];
    case "infect": {
      // The card first, while the map flies to the city; then its cubes, one by one.
      const card = turned(view, args.city);
      const cubes = [1, 2, 3].map((count) => Math.min(count, args.cubes));
      return [card, ...cubes.map((count) => withCubes(card, [args.city], args.colour, count))];
    }
    case "overflow":
    case "spared":
      return [turned(view, args.city)];
    case "outbreak": {
      const counted = { ...view, outbreaks: args.count };
      return [counted, withCubes(counted, args.reached, args.colour, 1)];
    }
    case "reshuffle":
      return [{ ...view, infection_discards: [] }];
    case "silent":
      return [{ ...view, silent_night: false }];
    default:
      return [view];
  }
}

function withCubes(view: View, cities: string[], colour: Colour, change: number): View {
  const cubes = { ...view.cubes };
  for (const city of cities) {
    cubes[city] = { ...cubes[city], [colour]: (cubes[city]?.[colour] ?? 0) + change };
  }
  const left = view.supply[colour] - change * cities.length;
  return { ...view, cubes, supply: { ...view.supply, [colour]: left } };
}

function turned(view: View, city: string): View {
  const layers = view.layers.map((layer) => ({ ...layer, cards: without(layer.cards, [city]) }));
  return { ...view, layers, infection_discards: [...view.infection_discards, city] };
}

function resized(view: View, seat: number, change: number): View {
  const size = (view.hand_sizes[seat] ?? 0) + change;
  return { ...view, hand_sizes: withAt(view.hand_sizes, seat, size) };
}

function receive(view: View, seat: number, cards: string[]): View {
  const held = [...(view.hands[seat] ?? []), ...cards];
  const hand = ORDER.filter((card) => held.includes(card));
  return { ...view, hands: withAt(view.hands, seat, hand) };
}

function release(view: View, seat: number, cards: string[]): View {
  const hands = withAt(view.hands, seat, without(view.hands[seat] ?? [], cards));
  return resized({ ...view, hands }, seat, -cards.length);
}

function spend(view: View, seat: number, cards: string[]): View {
  return { ...release(view, seat, cards), discards: [...view.discards, ...cards] };
}
