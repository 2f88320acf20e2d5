import { add, framesFrom, remove } from "../../../kit/frames";
import type { Event, Move, Removal } from "../view";
import { COLOURS, type Colour, EVENTS, type Shown } from "./shown";
import { CITIES } from "./world";

const ORDER = [...CITIES.map(({ id }) => id), ...EVENTS];
const inOrder = (cards: string[]) => ORDER.filter((card) => cards.includes(card));
const withColour = (colours: Colour[], colour: Colour) =>
  COLOURS.filter((each) => each === colour || colours.includes(each));

export const frames = framesFrom<Shown, Event>({
  turn(board, { seat, turn, actions }) {
    board.turn = turn;
    board.current = board.mover = seat;
    board.step = board.phase = "actions";
    board.actions_left = actions;
  },
  move: movePawn,
  dispatch: movePawn,
  treat: removeCubes,
  clear: removeCubes,
  build(board, { seat, city, card }) {
    spend(board, seat, card ? [card] : []);
    board.labs = inOrder([...board.labs, city]);
  },
  unbuild: (board, { city }) => remove(board.labs, [city]),
  cure(board, { seat, colour, cards }) {
    spend(board, seat, cards);
    board.cured = withColour(board.cured, colour);
  },
  eradicate(board, { colour }) {
    board.eradicated = withColour(board.eradicated, colour);
  },
  share(board, { giver, taker, card }) {
    release(board, giver, [card]);
    receive(board, taker, [card]);
    add(board.hand_sizes, taker, 1);
  },
  retrieve(board, { card }) {
    remove(board.discards, [card]);
    board.stored = card;
  },
  discard: (board, { seat, card }) => spend(board, seat, [card]),
  play(board, { seat, card, stored }) {
    if (!stored) return spend(board, seat, [card]);
    board.stored = null;
    board.spent = inOrder([...board.spent, card]);
  },
  immune(board, { city }) {
    remove(board.infection_discards, [city]);
    board.immune = inOrder([...board.immune, city]);
  },
  draw(board, { seat, kept, deck, turns_left }) {
    board.step = "infect";
    board.actions_left = 0;
    board.deck = deck;
    board.turns_left = turns_left;
    add(board.hand_sizes, seat, kept);
  },
  keep: (board, { seat, cards }) => receive(board, seat, cards),
  epidemic(board, { number, rate }) {
    board.epidemics = number;
    board.rate = rate;
    board.discards.push("epidemic");
  },
  infect(board, { city, colour, cubes }, show) {
    // The card first, while the map flies to the city; then its cubes, one by one.
    turnCard(board, { city });
    for (let beat = 0; beat < board.most_cubes; beat++) {
      show();
      if (beat < cubes) addCubes(board, city, colour, 1);
    }
  },
  overflow: turnCard,
  spared: turnCard,
  outbreak(board, { colour, count, reached }, show) {
    board.outbreaks = count;
    show();
    for (const city of reached) addCubes(board, city, colour, 1);
  },
  reshuffle(board) {
    board.infection_discards = [];
  },
  silent(board) {
    board.silent_night = false;
  },
  won(board) {
    board.ending = "won";
  },
  lost(board, { why, turns_left }) {
    board.ending = why;
    board.turns_left = turns_left;
  },
  opening: null,
  pass: null,
  arrange: null,
  foreseen: null,
  request: null,
  decline: null,
  wait: null,
});

function movePawn(board: Shown, { seat, pawn, city, card, quarantined }: Move): void {
  spend(board, seat, card ? [card] : []);
  board.pawns[pawn] = city;
  board.quarantined = quarantined;
}

function removeCubes(board: Shown, { city, colour, cubes }: Removal): void {
  addCubes(board, city, colour, -cubes);
}

function addCubes(board: Shown, city: string, colour: Colour, change: number): void {
  const cubes = { ...board.cubes[city] };
  add(cubes, colour, change);
  add(board.supply, colour, -change);
  if (!cubes[colour]) delete cubes[colour];
  if (Object.keys(cubes).length) board.cubes[city] = cubes;
  else delete board.cubes[city];
}

function turnCard(board: Shown, { city }: { city: string }): void {
  for (const layer of board.layers) remove(layer.cards, [city]);
  board.infection_discards.push(city);
}

function receive(board: Shown, seat: number, cards: string[]): void {
  board.hands[seat] = inOrder([...(board.hands[seat] ?? []), ...cards]);
}

function release(board: Shown, seat: number, cards: string[]): void {
  remove(board.hands[seat], cards);
  add(board.hand_sizes, seat, -cards.length);
}

function spend(board: Shown, seat: number, cards: string[]): void {
  release(board, seat, cards);
  board.discards.push(...cards);
}
