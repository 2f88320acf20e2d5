// 6 nimmt! for four on boardgame.io, in memory, with the view that hoitoi sends.
// It is set up to be quick: no undo history, and no turns or stages for the framework to run.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server, SocketIO } = require("boardgame.io/server");

const SEATS = [0, 1, 2, 3];
const ROWS = [0, 1, 2, 3];
const HAND = 10;
const LIMIT = 66;

const headsOn = (card) =>
  card === 55 ? 7 : card % 11 === 0 ? 5 : card % 10 === 0 ? 3 : card % 5 === 0 ? 2 : 1;
const heads = (cards) => cards.reduce((sum, card) => sum + headsOn(card), 0);

function deal(G, random) {
  const deck = random.Shuffle(Array.from({ length: 104 }, (_, index) => index + 1));
  G.hands = SEATS.map(() => deck.splice(0, HAND).sort((a, b) => a - b));
  G.rows = ROWS.map(() => deck.splice(0, 1));
  G.piles = SEATS.map(() => []);
  G.picks = SEATS.map(() => null);
  G.history = [];
  G.turn = 1;
  G.mover = null; // the seat that must take a row
  return G;
}

function place(G, seat, row, takes) {
  if (takes || G.rows[row].length === 5) G.piles[seat].push(...G.rows[row].splice(0));
  G.rows[row].push(G.picks[seat]);
  G.picks[seat] = null;
}

function placeTheRest(G, random) {
  const waiting = SEATS.filter((seat) => G.picks[seat]).sort((a, b) => G.picks[a] - G.picks[b]);
  for (const seat of waiting) {
    const ends = G.rows.map((row) => row.at(-1));
    const nearest = Math.max(...ends.filter((end) => end < G.picks[seat]));
    if (nearest < 0) {
      G.mover = seat;
      return;
    }
    place(G, seat, ends.indexOf(nearest), false);
  }
  G.mover = null;
  if (G.turn++ < HAND) return;
  const taken = G.piles.map(heads);
  G.sheet.push(taken);
  G.totals = G.totals.map((total, seat) => total + taken[seat]);
  if (Math.max(...G.totals) < LIMIT) deal(G, random);
}

function legal(G, seat) {
  if (G.mover !== null) return G.mover === seat ? ROWS.map((row) => `take ${row + 1}`) : [];
  return G.picks[seat] ? [] : G.hands[seat].map((card) => `play ${card}`);
}

const nimmt = {
  name: "nimmt",
  disableUndo: true,
  setup: ({ random }) => deal({ totals: [0, 0, 0, 0], sheet: [] }, random),
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => (Math.max(...G.totals) >= LIMIT ? { totals: G.totals } : undefined),
  moves: {
    play: {
      redact: true,
      move({ G, playerID, random }, card) {
        const seat = Number(playerID);
        const position = G.hands[seat].indexOf(card);
        if (G.mover !== null || G.picks[seat] || position < 0) return INVALID_MOVE;
        G.hands[seat].splice(position, 1);
        G.picks[seat] = card;
        if (G.picks.includes(null)) return;
        G.history.push([...G.picks]);
        placeTheRest(G, random);
      },
    },
    take({ G, playerID, random }, row) {
      if (G.mover !== Number(playerID) || !ROWS.includes(row - 1)) return INVALID_MOVE;
      place(G, G.mover, row - 1, true);
      placeTheRest(G, random);
    },
  },
  playerView({ G, ctx, playerID }) {
    const seat = Number(playerID);
    const faceDown = G.mover === null;
    const view = {
      game: "nimmt",
      revision: 1,
      players: 4,
      preset: "house",
      options: { limit: LIMIT, rounds: null, deck: "full", draft: false, both_ends: false },
      seat,
      is_over: ctx.gameover !== undefined,
      phase: faceDown ? "play" : "take",
      round: G.sheet.length + 1,
      turn: G.turn,
      mover: G.mover,
      hand: G.hands[seat],
      hand_sizes: G.hands.map((hand) => hand.length),
      open_hands: null,
      committed: G.picks.map(Boolean),
      picks: G.picks.map((card, each) => (faceDown && each !== seat ? null : card)),
      rows: G.rows,
      offer: [],
      history: G.history,
      piles: G.piles,
      pile_heads: G.piles.map(heads),
      totals: G.totals,
      sheet: G.sheet,
    };
    return { view, legal: legal(G, seat) };
  },
};

// The players do not answer its heartbeat while it is the other server's turn to be measured.
const transport = new SocketIO({ socketOpts: { pingTimeout: 3_600_000 } });

Server({ games: [nimmt], origins: [], transport })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`open at http://127.0.0.1:${appServer.address().port}`));
