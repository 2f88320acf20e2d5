"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, lowest, size_of, without_lowest
from hoitoi.core.state import State
from hoitoi.encoding.actions import DECLINE, DONE, Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.tichu.rules import moves
from hoitoi.games.tichu.rules.cards import (
    ACE,
    CARDS,
    DECK,
    DRAGON,
    NAMES,
    PHOENIX,
    RANK_NAMES,
    first_bit_of,
    points,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    NOTHING,
    SINGLE,
    has_two_readings,
    is_lone_phoenix,
    kind_of,
    length_of,
    phoenix_rank,
    rank_of,
)
from hoitoi.games.tichu.rules.moves import cards_in, combination_in, wish_in
from hoitoi.games.tichu.rules.plays import add_bombs
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    FOLLOW,
    HAND,
    OVER,
    SEATS,
    TICHU_STAKE,
    Position,
    after,
)

RANKS: Final = 13
SMALLEST_BOMB: Final = 4

# Where each kind of action begins.
A_WORD: Final = 2  # pass, tichu, grand yes, grand no and collect, as the engine orders them
COLLECT_TO_NEXT: Final = 7
PLAY: Final = 9
GIVE: Final = 65
AS: Final = 121
WISH: Final = 134


@final
class TichuEncoding(Encoding):
    actions: ClassVar[list[str]] = [
        *(DONE, DECLINE, "pass", "tichu", "grand yes", "grand no"),
        *("collect", "collect +1", "collect +3"),
        *each_with("play give", NAMES),
        *each_with("as wish", RANK_NAMES[2 : ACE + 1]),
    ]
    longest_move: ClassVar[int] = HAND + 3

    def most_moves(self) -> int:
        return max(5000, 5 * int(self.setup.options["target"]))

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        if move >= moves.GIVE:
            hand = cast(Position, state).hands[seat]
            return GIVE + _card_at(hand, move >> 4 * (2 - step) & 15) if step < 3 else 0
        if move < moves.PASS:
            return _part_of_play(move, step)
        if step:
            return 0
        if move < moves.DRAGON_TO:
            return A_WORD + move - moves.PASS
        return COLLECT_TO_NEXT + (0 if move - moves.DRAGON_TO == after(seat) else 1)

    def may_interrupt(self, state: State) -> i64:
        position = cast(Position, state)
        open_trick = position.phase in (FOLLOW, COLLECTING)
        seats: i64 = 0
        for seat in range(SEATS):
            if (open_trick and position.size(seat) >= SMALLEST_BOMB) or position.may_call(seat):
                seats |= bit(seat)
        return seats

    def interrupts(self, state: State, seat: i64) -> list[int]:
        """A seat that is still to answer or give may call early, which changes what others give."""
        return [moves.TICHU] if seat in cast(Position, state).undecided else state.moves(seat)

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position, seats = cast(Position, state), range(SEATS)
        has_mover = position.play_has_begun() and position.phase != OVER
        out.one("phase", 7, position.phase)
        out.one_seat("mover", position.mover if has_mover else NONE)
        _own_cards(out, position, seat)
        _played_cards(out, position, seat)
        out.by_seat("hand_sizes", position.sizes(), HAND)
        out.some_seats("undecided", position.undecided)
        out.table("calls", SEATS, 2)
        for other, stake in enumerate(position.stakes):
            if stake:
                out.mark(2 * out.place_of(other) + (0 if stake == TICHU_STAKE else 1))
        out.some_seats("may_call", [other for other in seats if position.may_call(other)])
        out.one("wish", RANKS, position.wish - 2 if position.wish else NONE)
        out.one("top_kind", 10, _top_kind(position.top))
        out.one("top_rank", 16, rank_of(position.top) if position.top else NONE)
        out.number("top_length", length_of(position.top), HAND)
        out.one_seat("top_seat", position.owner if position.trick else NONE)
        out.some_seats("passed", [other for other in seats if position.has_passed(other)])
        out.number("trick_points", points(position.trick), 100)
        out.by_seat("pile_points", [points(pile) for pile in position.piles], 100)
        out.field("out", SEATS)
        for place, other in enumerate(position.out):
            out.put(out.place_of(other), SEATS - place, SEATS)
        out.field("totals", 2)
        out.put(0, position.totals[seat % 2], 1000)
        out.put(1, position.totals[1 - seat % 2], 1000)


def _card_at(cards: i64, index: i64) -> i64:
    for _ in range(index):
        cards = without_lowest(cards)
    return lowest(cards)


def _part_of_play(play: i64, step: i64) -> i64:
    """Its cards, with the Phoenix and the Dragon last; the Phoenix's rank; and the wish."""
    cards = cards_in(play)
    last = cards & (PHOENIX | DRAGON)
    first = size_of(cards - last)
    if step < size_of(cards):
        return PLAY + (_card_at(cards - last, step) if step < first else lowest(last))
    step -= size_of(cards)
    if has_two_readings(cards):
        if step == 0:
            return AS + phoenix_rank(cards, combination_in(play, NOTHING)) - 2
        step -= 1
    return WISH + wish_in(play) - 2 if step == 0 and wish_in(play) else 0


def _own_cards(out: Observation, position: Position, seat: i64) -> None:
    hand: i64 = position.hands[seat]
    out.members("hand", CARDS, hand)
    out.field("ranks", RANKS)
    counts = tally(hand)
    for rank in range(i64(2), i64(ACE + 1)):
        out.put(rank - 2, counts >> first_bit_of(rank) & 15, 4)
    out.field("bombs", CARDS)
    bombs: list[int] = []
    add_bombs(bombs, hand, NOTHING)
    for bomb in bombs:
        out.mark_each(bomb)
    out.table("given", SEATS - 1, CARDS)
    for place in range(i64(SEATS - 1)):
        out.mark_each(position.gifts[seat][out.seat_at(place + 1)], place * CARDS)
    out.table("received", SEATS - 1, CARDS)
    for place in range(i64(SEATS - 1 if position.play_has_begun() else 0)):
        out.mark_each(position.gifts[out.seat_at(place + 1)][seat], place * CARDS)


def _played_cards(out: Observation, position: Position, seat: i64) -> None:
    elsewhere: i64 = DECK & ~position.hands[seat]
    out.table("played", SEATS, CARDS)
    for player, cards in enumerate(position.played_by):
        out.mark_each(cards, out.place_of(player) * CARDS)
        elsewhere &= ~cards
    out.members("elsewhere", CARDS, elsewhere)


def _top_kind(top: i64) -> i64:
    """The engine's kinds, with the Phoenix after the singles, and two kinds of bomb."""
    kind = kind_of(top)
    if kind == BOMB and length_of(top) > SMALLEST_BOMB:
        return kind + 1
    return kind - 1 if kind <= SINGLE and not is_lone_phoenix(top) else kind
