"""The search plays out the round, and rates the totals that it leaves."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.guide import Guide, exp, share_of_win
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.actions import DRAFT, PLAY, SUBJECT, TAKE
from hoitoi.games.nimmt.cards import FULL_ROW, NO_CARD, heads, nearest_rows, rows_in
from hoitoi.games.nimmt.heuristic import best_guess, costs_of
from hoitoi.games.nimmt.position import Position

MOST_CHOICES: Final = 12  # a draft offers up to 104 cards
WHIM: Final = 8  # one pick in this many is at random, since the others may be anyone
HEADS_A_ROUND: Final = 15.0  # how fast the worst total nears the limit
SPREAD: Final = 6.0  # the lead in heads that makes a seat e times as likely to win, a round out


@mypyc_attr(serializable=True)
class NimmtGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.table = state

    def choices(self) -> list[int]:
        moves = self.table.moves(self.seat)
        ranked = sorted(zip(costs_of(self.table, self.seat, moves), moves, strict=True))
        return [move for _, move in ranked[:MOST_CHOICES]]

    def world(self, seed: int) -> State:
        """The others have made a sensible pick, whether or not it is on the table yet."""
        world = super().world(seed)
        assert isinstance(world, Position)
        if world.phase == PLAY and not world.is_over and world.picks[self.seat] == NO_CARD:
            for other in range(world.players):
                if other != self.seat:
                    _pick_afresh(world, other)
        return world

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        while len(world.sheet) == len(self.table.sheet) and not world.is_over:
            world.perform(world.mover, best_guess(world, world.mover))
        return share_of_win(world, self.seat) if world.is_over else _prospects(world, self.seat)

    def reason(self, choice: int) -> Message:
        table, subject = self.table, choice & SUBJECT
        if table.phase == DRAFT:
            return Message("why.draft", {})
        if table.phase != PLAY:
            cards = table.rows[subject]
            if table.phase == TAKE or len(cards) == FULL_ROW:
                is_cheapest = heads(cards) == min([heads(row) for row in table.rows])
                return Message(
                    "why.cheapest" if is_cheapest else "why.take", {"heads": heads(cards)}
                )
            return Message("why.room", {"row": subject + 1, "room": FULL_ROW - len(cards)})
        nearest = rows_in(nearest_rows(choice, table.rows, table.both_ends))
        if not nearest:
            return Message("why.low", {"heads": min([heads(cards) for cards in table.rows])})
        row = nearest[0]
        room, gap = FULL_ROW - len(table.rows[row]), choice - table.rows[row][-1]
        if room == 0:
            key = "why.follow" if gap > 1 else "why.pay"
            return Message(key, {"row": row + 1, "heads": heads(table.rows[row])})
        if 0 < gap <= room or room >= table.players:
            return Message("why.safe", {"row": row + 1})
        return Message("why.room", {"row": row + 1, "room": room})


def _pick_afresh(world: Position, seat: int) -> None:
    if world.picks[seat] != NO_CARD:
        world.hands[seat] = sorted([*world.hands[seat], world.picks[seat]])
        world.picks[seat] = NO_CARD
        world.asked |= 1 << seat
    chance = world.chance
    card = best_guess(world, seat) if chance.pick(WHIM) else world.random_move(seat, chance)
    world.perform(seat, card)


def _prospects(table: Position, seat: int) -> float:
    """The chance of winning from the totals between rounds: a lead counts more near the end."""
    rounds_left = float(table.rounds - len(table.sheet))
    if not table.rounds:
        rounds_left = 0.5 + (table.limit - max(table.totals)) / HEADS_A_ROUND
    spread, odds = SPREAD * math.sqrt(rounds_left), 0.0
    for total in table.totals:
        odds += exp((table.totals[seat] - total) / spread)
    return 1.0 / odds
