import { add, framesFrom, move, remove } from "../../../kit/frames";
import { rising } from "../../../kit/lists";
import type { Event, Place } from "../view";
import type { Shown } from "./shown";

export const frames = framesFrom<Shown, Event>(
  {
    round(board, { round }) {
      board.round = round;
      board.turn = 1;
      board.rows = board.rows.map(() => []);
      board.row_heads.fill(0);
    },
    draft(board, { seat, card }) {
      move(board.offer, board.open_hands?.[seat], [card]);
      board.open_hands &&= board.open_hands.map(rising);
      if (seat === board.seat) board.hand &&= rising([...board.hand, card]);
      else board.flying = { seat, cards: [card], heads: 0 };
    },
    rows(board, { cards, row_heads }) {
      board.phase = "play";
      board.offer = [];
      board.rows = cards.map((card) => [card]);
      board.row_heads = row_heads;
    },
    reveal(board, { cards }, show) {
      for (const hand of [board.hand, ...(board.open_hands ?? [])]) remove(hand, cards);
      board.committed.fill(true);
      // The last card lands face down, so that all turn over together.
      board.picks = cards.map((card, seat) => (seat === board.seat ? card : null));
      show();
      board.picks = cards;
      show(2);
    },
    place: lay,
    take(board, args, show) {
      const { seat, card, row, cards, heads, why } = args;
      if (why === "sixth") lay(board, { ...args, row_cards: [...cards, card], row_heads: heads });
      board.taking = row - 1;
      show();
      delete board.taking;
      lay(board, args);
      add(board.pile_heads, seat, heads);
      board.flying = { seat, cards, heads };
    },
    score(board, { heads, totals }) {
      board.sheet.push(heads);
      board.totals = totals;
      board.pile_heads.fill(0);
    },
  },
  ["flying"],
);

/** A seat's card goes from before it to a row. */
function lay(board: Shown, { seat, row, row_cards, row_heads }: Place): void {
  board.picks[seat] = null;
  board.committed[seat] = false;
  board.rows[row - 1] = row_cards;
  board.row_heads[row - 1] = row_heads;
}
