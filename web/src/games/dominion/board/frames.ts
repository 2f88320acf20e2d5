import { add, framesFrom, move } from "../../../kit/frames";
import type { Event, Gain, Moved, MovedInSecret, Play, Show, Turn } from "../view";
import { facts, inTableOrder } from "./cards";
import { type Shown, seatOf } from "./shown";

type Zone = Moved["from"];
type Counters = Pick<Turn, "phase" | "actions" | "buys" | "coins">;

/** A seat's zones of which everyone sees the size. */
const SIZES = {
  hand: "hand_size",
  deck: "deck_size",
  discard: "discard_size",
  looking: "looking",
  face_down: "face_down",
  village_mat: "village_mat",
} as const;

const moveAll = framesFrom<Shown, Event>(
  {
    kingdom: null,
    turn(board, { seat, turn, is_extra, ...counters }) {
      Object.assign(board, { mover: seat, turn, is_extra_turn: is_extra }, counters);
      Object.assign(board, { cleaned_up: false, costs: {}, prices: {} });
      board.in_play = [...seatOf(board, seat).in_play];
    },
    play: playCards,
    treasures: playCards,
    again: carryOut,
    duration: carryOut,
    actions: setCounters,
    buys: setCounters,
    coins: setCounters,
    tokens(board, { seat, tokens, points }) {
      Object.assign(seatOf(board, seat), { tokens, points });
    },
    choose: null,
    buy(board, args) {
      gain(board, args);
      setCounters(board, args);
    },
    gain,
    steal: gain,
    trash(board, args) {
      const { seat, from, cards, points } = args;
      moveCards(board, args);
      setCounters(board, args);
      if (from !== "supply") own(board, seat, cards, -1);
      seatOf(board, seat).points = points;
      board.displayed = { why: "trashed", seat, cards };
    },
    shuffle: moveCounts,
    drawn: moveFaces,
    seen: moveFaces,
    discarded: moveFaces,
    topdecked: moveFaces,
    hidden: moveFaces,
    retrieved: moveFaces,
    buried: moveFaces,
    draw: moveCards,
    look: moveCards,
    discard: moveCards,
    topdeck: moveCards,
    hide: moveCards,
    retrieve: moveCards,
    bury(board, args) {
      const { seen_deck } = seatOf(board, args.seat);
      moveCounts(board, args);
      while (seen_deck.length < args.depth) seen_deck.push(null);
      seen_deck.splice(args.depth, 0, null);
    },
    pass(board, { seat, receiver, card, points }) {
      for (const [each, change] of [[seat, -1] as const, [receiver, 1] as const]) {
        own(board, each, [card], change);
        seatOf(board, each).hand_size += change;
      }
      const handOf = (each: number) => (each === board.seat ? board.hand : null);
      move(handOf(seat), handOf(receiver), [card]);
      board.hand &&= inTableOrder(board.hand);
      if (seat === board.seat) board.passing = null;
      seatOf(board, seat).is_passing = false;
      for (const [each, player] of board.seats.entries()) player.points = points[each] ?? 0;
      displayAs("passed")(board, { seat, cards: [card] });
    },
    set_aside: moveCards,
    reveal: moveCards,
    take: moveCards,
    topdeck_shown: moveCards,
    put_back: moveCards,
    discard_shown: moveCards,
    discard_deck: moveCards,
    moat: displayAs("shown"),
    spared: displayAs("shown"),
    show: displayAs("shown"),
    show_hand: displayAs("shown"),
    name: displayAs("named"),
    name_nothing: null,
    clean_up(board, { played, staying, turns, points, ...hand }) {
      const player = seatOf(board, hand.seat);
      const mine = hand.seat === board.seat ? [...(board.hand ?? [])] : [];
      moveCards(board, { ...hand, cards: mine });
      moveCounts(board, { ...hand, from: "play", count: played.length });
      // A turn that an extra one follows is not counted yet.
      if (turns > player.turns) board.history.push(points);
      Object.assign(player, { turns, in_play: staying });
      Object.assign(board, { cleaned_up: true, in_play: [...staying] });
    },
    over: null,
  },
  ["source", "displayed", "acting"],
);

/** An event closes the question, unless it leaves some of the cards that are being sorted. */
export const frames: typeof moveAll = (before, event) =>
  moveAll(before, event).map((board) =>
    board.question?.kind === "sort" && (board.looking?.length ?? 0) > (board.picked?.length ?? 0)
      ? board
      : { ...board, question: null, picked: null },
  );

function moveCards(board: Shown, args: Moved & { cards?: string[] }): void {
  const { seat, from, to, count, cards = [] } = args;
  const { seen_deck } = seatOf(board, seat);
  moveCounts(board, args);
  moveFaces(board, { ...args, cards });
  // Cards that were turned up go back all together, in an order that only their owner sees.
  if (from === "aside" && !cards.length) seatOf(board, seat).aside = [];
  if (from === "deck") seen_deck.splice(0, count);
  for (let place = 0; to === "deck" && place < count; place++) {
    seen_deck.unshift(cards[place] ?? null);
  }
  for (const card of from === "supply" ? cards : []) {
    add(board.supply, card, -1);
    board.source = `pile-${card}`;
  }
}

function moveCounts(board: Shown, { seat, from, to, count, top }: Moved): void {
  const player = seatOf(board, seat);
  if (isCounted(from)) add(player, SIZES[from], -count);
  if (isCounted(to)) add(player, SIZES[to], count);
  player.discard_top = top;
  board.source = anchorOf(from, seat);
}

const isCounted = (zone: Zone): zone is keyof typeof SIZES => zone in SIZES;

function anchorOf(zone: Zone, seat: number): string {
  if (zone === "trash") return "trash";
  if (zone === "play" || zone === "aside" || zone === "looking") return "play";
  return `${zone === "hand" || zone === "deck" || zone === "discard" ? zone : "seat"}-${seat}`;
}

/** Moves cards between the zones that this viewer sees face up. */
function moveFaces(board: Shown, { seat, from, to, cards }: MovedInSecret): void {
  const { in_play, aside, face_up, island_mat } = seatOf(board, seat);
  const { hand, looking, face_down, village_mat, trash } = board;
  const faces: { [zone in Zone]?: string[] | null } = {
    ...{ play: in_play, trash, aside, face_up, island_mat },
    ...(seat === board.seat && { hand, looking, face_down, village_mat }),
  };
  // A card that moves itself out of play is the latest of its kind.
  const isLatest = from === "play" && to !== "deck" && facts(cards[0] ?? "").set !== "basic";
  if (isLatest) in_play.reverse();
  move(faces[from], faces[to], cards);
  if (isLatest) in_play.reverse();
  if (seat === board.mover) board.in_play = [...in_play];
  board.hand &&= inTableOrder(board.hand);
  board.village_mat &&= inTableOrder(board.village_mat);
}

function playCards(board: Shown, args: Play): void {
  moveCards(board, args);
  setCounters(board, args);
}

function carryOut(board: Shown, args: Show & Counters): void {
  setCounters(board, args);
  board.acting = args.cards[0];
}

function gain(board: Shown, args: Gain): void {
  moveCards(board, args);
  own(board, args.seat, args.cards, 1);
  seatOf(board, args.seat).points = args.points;
}

function own(board: Shown, seat: number, cards: string[], change: number): void {
  const { owned } = seatOf(board, seat);
  for (const card of cards) {
    add(owned, card, change);
    if (!owned[card]) delete owned[card];
  }
}

function setCounters(board: Shown, { phase, actions, buys, coins }: Counters): void {
  Object.assign(board, { phase, actions, buys, coins });
}

function displayAs(why: NonNullable<Shown["displayed"]>["why"]) {
  return (board: Shown, { seat, cards }: Show) => {
    board.source = why === "named" ? `pile-${cards[0]}` : `hand-${seat}`;
    board.displayed = { why, seat, cards };
  };
}
