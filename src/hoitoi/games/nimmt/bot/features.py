"""A position and its moves as the network reads them. Rows go by their last cards, lowest first."""

from typing import Any, ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.bits import lowest
from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.state import State
from hoitoi.games.nimmt.bot.heuristic import cost_now, count_unseen
from hoitoi.games.nimmt.bot.value import rounds_left, running_totals, value_of
from hoitoi.games.nimmt.rules.cards import HAND, HEADS, NO_CARD, heads
from hoitoi.games.nimmt.rules.moves import subject_of
from hoitoi.games.nimmt.rules.position import DRAFT, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW, ROWS

LESSONS: Final[list[dict[str, Any]]] = [
    *[{"players": players} for players in [2, 3, 3, *[4] * 12, 5, 5, 6, 7, 8, 10]],
    {"players": 3, "deck": "tactics"},
    {"players": 4, "deck": "tactics", "draft": True},
    {"players": 4, "both_ends": True},
]

BANDS: Final = 13  # into which the cards' numbers are grouped
MOST_DRAFTED: Final = 8  # of the cards on offer, so many are rated, evenly spread
WIDEST_GAP: Final = 30  # between totals, in practice
CARD_ROW: Final = 73
TAKING_ROW: Final = 16


class NimmtFeatures(Features):
    version: ClassVar[int] = 1

    def practise(self, state: State, chance: Chance, progress: float) -> None:
        """Half of the rounds are from later in a game."""
        game = cast(Position, state)
        if chance.pick(2):
            worst = chance.pick(game.limit)
            game.totals = [worst - chance.pick(1 + min(worst, WIDEST_GAP)) for _ in game.totals]

    def rounds_played(self, state: State) -> int:
        return len(cast(Position, state).sheet)

    def outcome(self, state: State, seat: int) -> float:
        return value_of(cast(Position, state), seat)

    def choices(self, state: State, seat: int) -> list[int]:
        moves = state.moves(seat)
        if cast(Position, state).phase == DRAFT:
            return moves[:: 1 + (len(moves) - 1) // MOST_DRAFTED]
        return moves

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        table = Table(game, seat)
        _write_game(position, game, seat)
        table.write_rows(position)
        table.write_hand(position)
        for move in choices:
            if game.phase in (PLAY, DRAFT):
                table.write_card(moves, subject_of(move))
                moves.field(TAKING_ROW)
            else:
                moves.field(CARD_ROW)
                table.write_taking(moves, move)


def _write_game(out: Inputs, position: Position, seat: int) -> None:
    out.one(9, position.players - 2)
    out.amount(position.players)
    out.one(HAND, position.turn - 1)
    out.one(4, position.phase // DRAFT)
    out.flag(position.both_ends)
    totals = running_totals(position)
    out.amount(int(100.0 * value_of(position, seat)))
    out.amount(int(4.0 * rounds_left(position, totals)))
    own, others = totals[seat], sorted(totals[:seat] + totals[seat + 1 :])
    for other in (others[0], others[min(1, len(others) - 1)], others[-1]):
        out.signed(other - own)


class Table:
    """The rows and the unseen cards, as they bear on one hand."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position = position
        self.seat = seat
        self.hand = position.hands[seat]
        self.unseen_below = count_unseen(position, seat)
        self.ends = sorted([row[-1] for row in position.rows if row])

    def cutting_in(self, above: i64, below: i64) -> i64:
        """How many of the others' picks would fall between two cards by chance, in tenths."""
        unseen, others = self.unseen_below, self.position.players - 1
        return 10 * others * (unseen[below] - unseen[above]) // max(1, unseen[-1])

    def band_of(self, card: i64) -> i64:
        return BANDS * (card - 1) // self.position.highest

    def row_ending(self, end: int) -> list[int]:
        for row in self.position.rows:
            if row and row[-1] == end:
                return row
        return []

    def write_rows(self, out: Inputs) -> None:
        """With the cards that would go to each, and first with those that are too low for any."""
        top = self.position.highest + 1
        edges = [0, *self.ends, *[top] * (ROWS + 1 - len(self.ends))]
        for place in range(ROWS + 1):
            end, next_end = edges[place], edges[place + 1]
            row = self.row_ending(end)
            own = [card for card in self.hand if end < card < next_end]
            out.one(FULL_ROW, len(row) - 1)
            out.amount(heads(row))
            out.amount(100 * end // top)
            out.amount(self.cutting_in(end, next_end))
            out.one(4, len(own))
            out.amount(len(own))
            out.one(6, self.cutting_in(end, own[0]) // 2 if own else -1)
            out.amount(self.cutting_in(end, own[-1]) if own else 0)
        out.amount(min([heads(row) for row in self.position.rows]))

    def write_hand(self, out: Inputs) -> None:
        position, unseen = self.position, self.unseen_below
        out.field(BANDS)
        for card in self.hand:
            out.add(self.band_of(card), 1)
        out.field(BANDS)  # and by their place among the unseen
        for card in self.hand:
            out.add(BANDS * unseen[card] // (unseen[-1] + 1), 1)
        out.field(8)
        for card in self.hand if self.ends else []:
            out.add(min(7, int(max(0.0, 1.5 * cost_now(position, card, unseen) + 0.9))), 1)

    def write_card(self, out: Inputs, card: int) -> None:
        position, unseen, hand = self.position, self.unseen_below, self.hand
        out.one(BANDS, self.band_of(card))
        out.amount(100 * unseen[card] // max(1, unseen[-1]))
        out.amount(HEADS[card])
        lower = max([0] + [each for each in hand if each < card])
        higher = min([position.highest + 1] + [each for each in hand if each > card])
        out.flag(lower == 0)
        out.flag(higher > position.highest)
        out.amount(self.cutting_in(lower, card))
        out.one(5, self.cutting_in(card, higher) // 2)

        fitting = lowest(position.rows_for(card)) if self.ends else -1
        row = position.rows[fitting] if fitting >= 0 else []
        end = row[-1] if row else 0
        place = self.ends.index(end) if row else -1
        next_end = self.ends[place + 1] if place + 1 < len(self.ends) else position.highest + 1
        cutting_in = abs(self.cutting_in(row[0] if card < end else end, card))
        out.one(ROWS + 1, place + 1)
        out.one(FULL_ROW, len(row) - 1)
        out.amount(heads(row))
        out.amount(cutting_in)
        out.one(12, cutting_in // 2)
        out.one(5, abs(unseen[card] - unseen[end]))
        out.signed(10 * (FULL_ROW - len(row)) - cutting_in if row else 0)
        out.signed(int(8.0 * cost_now(position, card, unseen)) if self.ends else 0)
        out.one(4, len([each for each in hand if end < each < card]))
        out.one(4, len([each for each in hand if card < each < next_end]))
        out.amount(self.cutting_in(card, next_end))

        # Another's card may take the row below, or leave a low card's row to follow.
        below = self.row_ending(self.ends[place - 1]) if place > 0 else []
        out.amount(len(below))
        out.one(6, self.cutting_in(0, card) // 2)
        out.amount(0 if row or not self.ends else min([heads(each) for each in position.rows]))

    def write_taking(self, out: Inputs, move: int) -> None:
        """The picks are face up, so what it costs everybody can be seen."""
        position, seat = self.position, self.seat
        row, after = position.rows[subject_of(move)], cast(Position, position.clone())
        after.perform(seat, move)
        before, totals = running_totals(position), running_totals(after)
        waiting = [card for card in after.picks if card != NO_CARD]
        out.flag(position.phase == TAKE)
        out.one(ROWS, self.ends.index(row[-1]))
        out.amount(len(row))
        out.amount(totals[seat] - before[seat])
        out.amount(totals[seat] - before[seat] - min([heads(each) for each in position.rows]))
        out.amount(sum(totals) - sum(before) - totals[seat] + before[seat])
        out.signed(int(200.0 * (value_of(after, seat) - value_of(position, seat))))
        out.amount(len(waiting))
        is_same_round = len(after.sheet) == len(position.sheet)
        costs = [0.0]
        if is_same_round and self.hand:
            costs = [cost_now(after, card, self.unseen_below) for card in self.hand]
        out.signed(int(8.0 * min(costs)))
        out.signed(int(8.0 * sum(costs) / len(costs)))
