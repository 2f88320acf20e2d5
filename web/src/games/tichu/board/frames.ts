import { add, framesFrom, remove, set } from "../../../kit/frames";
import type { Called, Collected, Event, Play, Played } from "../view";
import { sorted } from "./cards";
import { type Call, SEATS, type Shown } from "./shown";

export const frames = framesFrom<Shown, Event>(
  {
    round(board, args) {
      set(board, { ...args, phase: "grand", undecided: [...SEATS], bombs: [], out: [] });
      set(board, { given: null, received: null, wish: null });
      clearTrick(board);
      board.hand &&= [];
      board.calls.fill(null);
      board.pile_points.fill(0);
    },
    deal(board, { seat, cards }) {
      if (seat === board.seat) takeUp(board, cards);
    },
    grand: (board, args) => call(board, "grand", args),
    tichu: (board, args) => call(board, "tichu", args),
    no_grand: (board, { seat }) => remove(board.undecided, [seat]),
    give(board, args) {
      if (args.seat !== board.seat) return;
      leaveHand(board, args);
      board.given = args.cards;
    },
    ready(board, { seat, hand_sizes }) {
      remove(board.undecided, [seat]);
      board.hand_sizes = hand_sizes;
    },
    receive(board, { seat, cards }) {
      if (seat === board.seat) board.received = cards;
    },
    exchange(board, { hand_sizes }, show) {
      board.hand_sizes = hand_sizes;
      show(3);
      takeUp(board, board.received ?? []);
      board.phase = "lead";
    },
    play,
    bomb: play,
    wish: (board, { wish }) => set(board, { wish }),
    granted: (board) => set(board, { wish: null }),
    dog(board, { seat, to, may_call }, show) {
      const cards = ["dog"];
      leaveHand(board, { seat, cards });
      set(board, { may_call, laidOpen: { seat, cards } });
      show();
      delete board.laidOpen;
      board.flying = { seat: to, cards };
    },
    pass(board, { seat }) {
      board.passed = [...board.passed, seat].sort();
    },
    collect,
    dragon: collect,
    out(board, { seat, call_outcomes }) {
      board.out.push(seat);
      board.call_outcomes = call_outcomes;
    },
    double_win: null,
    last(board, { seat, cards }) {
      leaveHand(board, { seat, cards });
      board.laidOpen = { seat, cards };
    },
    call_won: null,
    call_lost: null,
    score(board, args) {
      delete board.laidOpen;
      board.sheet.push([args.score_a, args.score_b]);
      board.card_points.push(args.card_points);
      board.double_wins.push(args.double_win);
      board.bonuses.push(args.bonuses);
      set(board, { totals: [args.total_a, args.total_b], left: args.left });
    },
  },
  ["flying"],
);

function call(board: Shown, call: Call, { seat, may_call }: Called): void {
  board.calls[seat] = call;
  board.may_call = may_call;
}

function play(board: Shown, args: Played): void {
  const { seat, cards, kind, length, rank, strength, trick_points, may_call } = args;
  leaveHand(board, args);
  board.trick.push({ seat, cards });
  board.top = { kind, length, rank, strength };
  set(board, { phase: "follow", passed: [], trick_points, may_call });
}

function collect(board: Shown, { to, points }: Collected): void {
  board.flying = { seat: to, cards: board.trick.flatMap((play) => play.cards), points };
  add(board.pile_points, to, points);
  clearTrick(board);
  board.phase = "lead";
}

function clearTrick(board: Shown): void {
  set(board, { trick: [], trick_points: 0, top: null, passed: [] });
}

function takeUp(board: Shown, cards: string[]): void {
  board.hand &&= sorted([...board.hand, ...cards]);
}

function leaveHand(board: Shown, { seat, cards }: Play): void {
  remove(board.hand, cards);
  add(board.hand_sizes, seat, -cards.length);
  board.bombs = board.bombs.filter((bomb) => !bomb.cards.some((card) => cards.includes(card)));
}
