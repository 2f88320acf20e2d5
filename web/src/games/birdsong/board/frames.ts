import { add, framesFrom, remove, set } from "../../../kit/frames";
import type { AimedDance, Event, Move, NewDeal, Phrase, SomeCards } from "../view";
import { CARDS, type CardName, sorted } from "./cards";
import type { Flight, Shown } from "./shown";

export const frames = framesFrom<Shown, Event>(
  {
    open: lay,
    perch: endMove,
    sing: layPhrase,
    chant: layPhrase,
    flower: lay,
    wind: (board, args, show) => aim(board, args, "wind", show),
    moon: (board, args, show) => aim(board, args, "moon", show),
    set: lay,
    discard(board, args) {
      spend(board, args);
      board.thrown = { ...args, verb: "discard" };
      add(board.discarded, args.seat, args.cards.length);
      board.owed[args.seat] = 0;
    },
    drawn(board, { seat, cards }) {
      if (seat === board.seat) board.hand &&= sorted([...board.hand, ...cards]);
    },
    given(board, { seat, cards }) {
      if (seat === board.seat) remove(board.hand, cards);
    },
    draw(board, { seats, each }) {
      for (const seat of seats) add(board.hand_sizes, seat, each);
      board.deck_size -= each * seats.length;
      board.flights = seats
        .filter((seat) => seat !== board.seat)
        .flatMap((to) => Array.from({ length: each }, (_, nth) => flight(board, "deck", to, nth)));
    },
    pass(board, { passed, hand_sizes }) {
      board.hand_sizes = hand_sizes;
      board.flights = passed.map(({ giver, taker }) => flight(board, `seat-${giver}`, taker));
    },
    bind(board, { seat, bound }) {
      board.bound[seat] = bound;
    },
    follow(board, { seat, own_seasons }) {
      board.own_seasons[seat] = own_seasons;
    },
    count: set,
    limit: set,
    season: set,
    restart: (board) => set(board, { perches: 0 }),
    dry: (board) => set(board, { dry: true }),
    scored(board, { scores, totals }) {
      board.results.push(scores);
      board.totals = totals;
    },
    new_deal: dealAgain,
    dealt(board, { seat, cards }) {
      if (seat === board.seat) board.hand = cards;
    },
    rule: null,
    snow: null,
    finale: null,
    out: null,
  },
  ["thrown", "flights"],
);

function dealAgain(board: Shown, deal: NewDeal): void {
  const seats = deal.hand_sizes;
  set(board, { ...deal, round: 1, turns: 0, dry: false, known: [] });
  board.hand &&= [];
  board.last_verbs = seats.map(() => null);
  board.discarded = seats.map(() => 0);
  board.bound = seats.map(() => []);
  board.own_seasons = seats.map(() => []);
  for (const card of CARDS) board.gone[card] = 0;
}

function endMove(board: Shown, { seat, verb, turns, perches, bound, own_seasons }: Move): void {
  board.turns = turns;
  board.has_moved = true;
  board.perches = perches;
  board.last_verbs[seat] = verb;
  board.bound[seat] = bound;
  board.own_seasons[seat] = own_seasons;
}

function spend(board: Shown, { seat, cards }: SomeCards): void {
  for (const card of cards) add(board.gone, card, 1);
  if (seat === board.seat) remove(board.hand, cards);
  add(board.hand_sizes, seat, -cards.length);
}

function lay(board: Shown, move: Move): void {
  const { seat, verb, cards } = move;
  spend(board, move);
  endMove(board, move);
  board.top = { seat, verb, cards };
}

function layPhrase(board: Shown, phrase: Phrase): void {
  lay(board, phrase);
  set(board, { count: phrase.count, duty: phrase.duty });
}

function aim(board: Shown, dance: AimedDance, card: CardName, show: () => void): void {
  lay(board, dance);
  show();
  board.flights = [{ ...flight(board, "top", dance.target), card }];
}

/** Each flight follows a draw or a play, so the deck and the cards gone tell one from another. */
function flight(board: Shown, from: string, to: number, nth = 0): Flight {
  const id = [board.deck_size, ...Object.values(board.gone), from, to, nth].join("-");
  return { id, from, to, card: null };
}
