import { add, framesFrom, move } from "../../../kit/frames";
import type { Event, Gain, Moved, MovedInSecret, Play, Show, Turn } from "../view";
import { inTableOrder } from "./cards";
import { type Shown, seatOf } from "./shown";

type Zone = Moved["from"];
type Counters = Pick<Turn, "phase" | "actions" | "buys" | "coins">;

/** A seat's zones of which everyone sees the size. */
const SIZES = {
  hand: "hand_size",
  deck: "deck_size",
  discard: "discard_size",
  looking: "looking",
} as const;

/** Cards that lie beside those in play have no anchor of their own. */
const ANCHORS: Record<string, string> = {
  trash: "trash",
  play: "play",
  aside: "play",
  looking: "play",
};

const moveAll = framesFrom<Shown, Event>(
  {
    kingdom: null,
    turn(board, { seat, turn, ...counters }) {
      Object.assign(board, { mover: seat, turn, cleaned_up: false }, counters);
    },
    play: playCards,
    treasures: playCards,
    again: setCounters,
    buy(board, args) {
      gain(board, args);
      setCounters(board, args);
    },
    gain,
    steal: gain,
    trash(board, args) {
      moveCards(board, args);
      setCounters(board, args);
      own(board, args, -1);
      board.displayed = { why: "trashed", seat: args.seat, cards: args.cards };
    },
    shuffle: moveCounts,
    drawn: moveFaces,
    seen: moveFaces,
    discarded: moveFaces,
    topdecked: moveFaces,
    draw: moveCards,
    look: moveCards,
    discard: moveCards,
    topdeck: moveCards,
    reveal: moveCards,
    take: moveCards,
    topdeck_shown: moveCards,
    put_back: moveCards,
    discard_shown: moveCards,
    discard_deck: moveCards,
    moat: display,
    show_hand: display,
    clean_up(board, { played, turns, points, ...hand }) {
      const mine = hand.seat === board.seat ? [...(board.hand ?? [])] : [];
      moveCards(board, { ...hand, cards: mine });
      moveCards(board, { ...hand, from: "play", count: played.length, cards: played });
      seatOf(board, hand.seat).turns = turns;
      board.history.push(points);
      board.cleaned_up = true;
    },
    over: null,
  },
  ["source", "displayed"],
);

/** An event closes the question, unless it leaves some of the cards that are being looked at. */
export const frames: typeof moveAll = (before, event) =>
  moveAll(before, event).map((board) =>
    (board.looking?.length ?? 0) > (board.picked?.length ?? 0)
      ? board
      : { ...board, question: null, picked: null },
  );

function moveCards(board: Shown, args: Moved & { cards?: string[] }): void {
  const { seat, from, to, count, cards = [] } = args;
  const { seen_deck } = seatOf(board, seat);
  moveCounts(board, args);
  moveFaces(board, { ...args, cards });
  if (from === "deck") seen_deck.splice(0, count);
  if (to === "deck") seen_deck.unshift(cards[0] ?? null);
}

function moveCounts(board: Shown, { seat, from, to, count, top }: Moved): void {
  const player = seatOf(board, seat);
  if (isCounted(from)) add(player, SIZES[from], -count);
  if (isCounted(to)) add(player, SIZES[to], count);
  player.discard_top = top;
  board.source = ANCHORS[from] ?? `${from}-${seat}`;
}

const isCounted = (zone: Zone): zone is keyof typeof SIZES => zone in SIZES;

/** Moves cards between the zones that this viewer sees face up. */
function moveFaces(board: Shown, { seat, from, to, cards }: MovedInSecret): void {
  const faces: { [zone in Zone]?: string[] | null } = {
    play: board.in_play,
    trash: board.trash,
    aside: seatOf(board, seat).aside,
    ...(seat === board.seat && { hand: board.hand, looking: board.looking }),
  };
  move(faces[from], faces[to], cards);
  board.hand &&= inTableOrder(board.hand);
}

function playCards(board: Shown, args: Play): void {
  moveCards(board, args);
  setCounters(board, args);
}

function gain(board: Shown, args: Gain): void {
  moveCards(board, args);
  own(board, args, 1);
  if (args.from !== "supply") return;
  add(board.supply, args.card, -1);
  board.source = `pile-${args.card}`;
}

function own(board: Shown, { seat, cards, points }: Omit<Gain, "card">, change: number): void {
  const player = seatOf(board, seat);
  for (const card of cards) {
    add(player.owned, card, change);
    if (!player.owned[card]) delete player.owned[card];
  }
  player.points = points;
}

function setCounters(board: Shown, { phase, actions, buys, coins }: Counters): void {
  Object.assign(board, { phase, actions, buys, coins });
}

function display(board: Shown, { seat, cards }: Show): void {
  board.source = `hand-${seat}`;
  board.displayed = { why: "shown", seat, cards };
}
