"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.bits import all_below, bit, lowest, size_of
from hoitoi.core.state import State
from hoitoi.encoding.actions import Encoding, each_with
from hoitoi.encoding.observation import Observation
from hoitoi.games.nimmt.rules.cards import DECK, HIGHEST, NO_CARD, heads
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW, ROWS
from hoitoi.games.nimmt.rules.view import held

HALF: Final = 52  # cards, since a bit set cannot hold them all
OUTLOOK: Final = 9  # numbers for each card


@final
class Unseen:
    """The cards of the deck in no row, pile, known pick or the seat's hand."""

    def __init__(self, position: Position, seat: i64) -> None:
        self.low = all_below(min(position.highest, HALF))
        self.high = all_below(max(position.highest - HALF, 0))
        self._see(position.hands[seat])
        for row in position.rows:
            self._see(row)
        for pile in position.piles:
            self._see(pile)
        for other in range(i64(position.players)):
            self._see_one(_known_pick(position, other, seat))

    def _see(self, cards: list[int]) -> None:
        for card in cards:
            self._see_one(card)

    def _see_one(self, card: i64) -> None:
        if card > HALF:
            self.high &= ~bit(card - HALF - 1)
        elif card != NO_CARD:
            self.low &= ~bit(card - 1)

    def up_to(self, card: i64) -> i64:
        if card > HALF:
            return size_of(self.low) + size_of(self.high & all_below(card - HALF))
        return size_of(self.low & all_below(card))


@final
class NimmtEncoding(Encoding):
    actions: ClassVar[list[str]] = each_with("play draft", DECK) + each_with("take place", "1234")

    def most_moves(self) -> int:
        return 100_000  # more than any options allow

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        if move < TAKE:
            return move - PLAY - 1 if move < DRAFT else HIGHEST + move - DRAFT - 1
        return 2 * HIGHEST + (move - TAKE if move < PLACE else ROWS + move - PLACE)

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position, players = cast(Position, state), out.players
        phase, unseen = position.phase, Unseen(position, seat)
        row_heads = [heads(row) for row in position.rows]
        out.one("phase", 4, 0 if phase == DRAFT else 1 if phase == PLAY else phase // DRAFT)
        out.number("turn", position.turn, 10)
        out.number("round", position.round(), 10)
        out.field("hand", HIGHEST)
        _mark_cards(out, position.hands[seat], 0)
        out.table("outlook", HIGHEST, OUTLOOK)
        if phase != DRAFT:
            for card in position.hands[seat]:
                _outlook(out, position, card, row_heads, unseen)
        out.members("unseen", HIGHEST, unseen.low)
        out.mark_each(unseen.high, HALF)
        out.field("offer", HIGHEST)
        if phase == DRAFT:
            _mark_cards(out, position.stock, 0)
        out.table("open_hands", players, HIGHEST)
        for other in range(players if position.draft else 0):
            _mark_cards(out, held(position, other), out.place_of(other) * HIGHEST)
        out.field("picks", players)
        for other in range(players):
            out.put(out.place_of(other), _known_pick(position, other, seat), HIGHEST)
        _rows(out, position.rows, row_heads)
        out.field("pile_heads", players)
        for other in range(players):
            out.put(out.place_of(other), heads(position.piles[other]), 66)
        out.by_seat("totals", position.totals, 66)


def _known_pick(position: Position, owner: i64, seat: i64) -> i64:
    return position.picks[owner] if position.phase != PLAY or owner == seat else NO_CARD


def _mark_cards(out: Observation, cards: list[int], first: i64) -> None:
    for card in cards:
        out.mark(first + card - 1)


def _outlook(
    out: Observation, position: Position, card: i64, row_heads: list[int], unseen: Unseen
) -> None:
    """The row that the card would join if no other came first."""
    first, nearest = (card - 1) * OUTLOOK, lowest(position.rows_for(card))
    if nearest < 0:
        out.mark(first)
        out.put(first + 6, min(row_heads), 10)
    else:
        row = position.rows[nearest]
        end = row[-1] if card > row[-1] else row[0]
        between = unseen.up_to(card) - unseen.up_to(end)
        out.mark(first + len(row))
        out.put(first + 6, row_heads[nearest], 10)
        out.put(first + 7, max(between, -between), 20)
    out.put(first + 8, card, HIGHEST)


def _rows(out: Observation, rows: list[list[int]], row_heads: list[int]) -> None:
    out.table("row_ends", ROWS, 2)
    for number, row in enumerate(rows):
        if row:
            out.put(2 * number, row[0], HIGHEST)
            out.put(2 * number + 1, row[-1], HIGHEST)
    out.field("row_lengths", ROWS)
    for number, row in enumerate(rows):
        out.put(number, len(row), FULL_ROW)
    out.field("row_heads", ROWS)
    for number, count in enumerate(row_heads):
        out.put(number, count, 10)
