import { add, framesFrom, set } from "../../../kit/frames";
import type { Event } from "../view";
import type { Shown } from "./shown";

export const frames = framesFrom<Shown, Event>(
  {
    round(board, { round, opener }) {
      set(board, { round, phase: "start", mover: opener, tracks: [], builders: [], complete: [] });
      board.markers.fill(null);
      board.networks = board.networks.map(() => []);
      board.hand &&= [];
    },
    deal(board, { seat, cities }) {
      if (seat === board.seat) board.hand = cities;
    },
    start(board, { seat, point }) {
      board.markers[seat] = point;
      board.networks[seat] = [point];
    },
    build(board, { seat, line, budget, network, seats }) {
      board.tracks.push(line);
      board.builders.push(seat);
      for (const sharer of seats) board.networks[sharer] = network;
      set(board, { mover: seat, budget });
    },
    join: null,
    stop: (board) => set(board, { budget: 0 }),
    pass: (board) => set(board, { budget: 0 }),
    complete(board, { seats }) {
      board.complete = [...board.complete, ...seats].sort();
    },
    no_track_left: null,
    all_passed: null,
    show(board, hand) {
      board.counting = { ...hand, lines: [], costs: [], all: [] };
    },
    // The cities alone, then a line at a time, then a while to take it all in.
    count(board, { seat, cities, lines, costs, total }, show) {
      const upTo = (count: number) => {
        const counted = { lines: lines.slice(0, count), costs: costs.slice(0, count) };
        board.counting = { seat, cities, all: lines, ...counted };
        show();
      };
      upTo(0);
      costs.forEach((cost, index) => {
        add(board.totals, seat, -cost);
        upTo(index + 1);
      });
      board.totals[seat] = total;
      show(Math.ceil(lines.length / 2));
    },
    barrier: set,
  },
  ["counting"],
);
