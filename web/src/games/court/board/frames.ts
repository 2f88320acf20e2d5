import { framesFrom, move, remove } from "../../../kit/frames";
import { rising } from "../../../kit/lists";
import type { Challenge, Event, Use, View } from "../view";
import { NAMES } from "./cast";

export const frames = framesFrom<View, Event>({
  round(board, { seat, round, last_of_round }) {
    beginTurn(board, seat);
    Object.assign(board, { round, starter: seat, last_of_round });
  },
  roll(board, { seat, dice, starts_turn }) {
    if (starts_turn) beginTurn(board, seat);
    Object.assign(board, { phase: "dice", active: dice, just_kept: [], may_roll: false });
  },
  keep(board, { dice, may_roll }) {
    move(board.active, board.kept, dice);
    board.kept = rising(board.kept);
    board.just_kept = rising([...board.just_kept, ...dice]);
    board.may_roll = may_roll;
  },
  bring: applyPower,
  change: applyPower,
  reroll: applyPower,
  buy(board, { holdings }) {
    Object.assign(board, holdings);
    stopBuying(board);
  },
  pass: stopBuying,
  nothing: stopBuying,
  crown(board, { holdings, ...mark }) {
    Object.assign(board, holdings, { mark });
  },
  showdown(board, { seats }) {
    beginTurn(board, seats[0] ?? 0);
    board.challengers = seats;
  },
  beat: takeKing,
  tie: takeKing,
  fail(board, { contest }) {
    Object.assign(board, contest);
  },
  hopeless(board, { seat, contest }) {
    beginTurn(board, seat);
    Object.assign(board, contest);
  },
  win(board, { seat }) {
    beginTurn(board, seat);
    Object.assign(board, { challengers: [], is_over: true });
  },
});

function beginTurn(board: View, mover: number): void {
  Object.assign(board, { mover, phase: "roll", active: [], kept: [], just_kept: [], used: [] });
  stopBuying(board);
}

function stopBuying(board: View): void {
  board.affordable = [];
}

function applyPower(board: View, use: Use): void {
  remove(board.active, use.old);
  board.active = rising([...board.active, ...use.new]);
  board.just_kept = [];
  board.used = NAMES.filter((name) => name === use.character || board.used.includes(name));
  remove(board.unbrought, [use.character]);
}

function takeKing(board: View, { holdings, contest, ...mark }: Challenge): void {
  Object.assign(board, holdings, contest, { mark });
}
