"""Deals the unseen cards in ways that explain the others' calls, plays and passes."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.chance import Chance
from hoitoi.core.guide import exp, logistic
from hoitoi.games.tichu.bot.policy.options import likeness, options_in_turn
from hoitoi.games.tichu.bot.policy.player import FINE, Policy, call_is_open
from hoitoi.games.tichu.bot.policy.rating import power_of
from hoitoi.games.tichu.rules.cards import DECK, MAHJONG, count, of_rank
from hoitoi.games.tichu.rules.combinations import NOTHING
from hoitoi.games.tichu.rules.moves import LOWER, PASS, SEATS, TICHU
from hoitoi.games.tichu.rules.position import COLLECTING, LEAD, NOBODY, Position, after, gift_slot
from hoitoi.games.tichu.rules.refusals import choices_in_turn

RECALL: Final = 8  # a seat's latest turns that are weighed
TRUST: Final = 0.6  # others play less surely than the policy rates
WHIM: Final = 0.05  # and make any move now and then
RASH: Final = 0.01  # or any call
AGAINST_THE_WISH: Final = 1e-6
BOLD: Final = 0.6  # log-odds of a call before the exchange, for each unit of power
BOLD_ENOUGH: Final = 11
MOST_SWAPS: Final = 3


class Turn:
    def __init__(self, table: Position, move: int) -> None:
        self.table = copy_of(table)
        self.move = move
        self.played_since: i64 = 0  # by the same seat, from this move on


class Witness:
    """What one seat has done in this round, and how well a hand explains it."""

    def __init__(self, seat: int, policy: Policy) -> None:
        self.seat = seat
        self.policy = policy
        self.turns: list[Turn] = []
        self.call: Turn | None = None  # when it called, or let the last chance go
        self.called_early = False
        self.played: i64 = 0
        self._known: dict[int, float] = {}

    def note(self, table: Position, move: int) -> None:
        if move != PASS and call_is_open(table, self.seat):
            self.call = Turn(table, move)
        if move <= PASS and table.mover == self.seat and table.phase < COLLECTING:
            self.turns.append(Turn(table, move))
        if move < PASS:
            self.played |= move & DECK
            for turn in self.turns:
                turn.played_since |= move & DECK

    def likelihood(self, hand: int) -> float:
        known = self._known.get(hand)
        if known is None:
            known = self._of_the_call(hand | self.played)
            for turn in self.turns[-RECALL:]:
                turn.table.hands[self.seat] = hand | turn.played_since
                known *= self._of_the_move(turn.table, turn.move)
            self._known[hand] = known
        return known

    def _of_the_call(self, dealt: int) -> float:
        if self.called_early:
            return boldness(dealt)
        if self.call is None:
            return 1.0
        self.call.table.hands[self.seat] = dealt
        self.policy.calls.look(self.call.table, self.seat)
        calls = logistic(TRUST * self.policy.calls.rate(TICHU))
        return RASH + calls if self.call.move == TICHU else 4 * WHIM + 1.0 - calls

    def _of_the_move(self, table: Position, move: int) -> float:
        seat, rater = self.seat, self.policy.plays
        if move < PASS:
            move &= DECK | LOWER
        bound = table.wish and table.hands[seat] & of_rank(table.wish)
        if bound and move not in choices_in_turn(table, seat):
            return AGAINST_THE_WISH
        options = options_in_turn(table, seat, self.policy.hands)
        if len(options) == 1:
            return WHIM + 1.0
        rater.look(table, seat)
        made, odds = rater.rate(move), 1.0
        for option in options:
            if likeness(option) != likeness(move):
                odds += exp(TRUST * (rater.rate(option) - made))
        return WHIM + 1.0 / odds


class Worlds:
    """A Metropolis walk: two hands swap a few cards, and keep them if that explains enough."""

    def __init__(self, table: Position, seat: int, policy: Policy) -> None:
        self.table = copy_of(table)
        self.witnesses = [Witness(each, policy) for each in range(SEATS)]
        self.fixed = MAHJONG | table.hands[seat]
        for step in range(1, SEATS):
            self.fixed |= table.gifts[gift_slot(seat, after(seat, step))]
        self.hidden = [each for each in range(SEATS) if table.hands[each] & ~self.fixed]
        replay, history = _at_first_lead(table), table.history
        for each in self.hidden:
            self.witnesses[each].called_early = replay.stakes[each] > 0
        for at in range(0, len(history), 2):
            if history[at] in self.hidden:
                self.witnesses[history[at]].note(replay, history[at + 1])
            replay.perform(history[at], history[at + 1])

    def walk(self, steps: int, chance: Chance) -> Position:
        hands, hidden = self.table.hands, self.hidden
        for _ in range(steps if len(hidden) > 1 else 0):
            first = chance.pick(len(hidden))
            one, other = self.witnesses[hidden[first]], self.witnesses[hidden[first - 1]]
            ours, theirs = hands[one.seat], hands[other.seat]
            needed = one.likelihood(ours) * other.likelihood(theirs) * chance.pick(FINE) / FINE
            for _ in range(1 + chance.pick(MOST_SWAPS)):
                swap = _any_card(ours & ~self.fixed, chance) | _any_card(
                    theirs & ~self.fixed, chance
                )
                ours, theirs = ours ^ swap, theirs ^ swap
            if one.likelihood(ours) * other.likelihood(theirs) >= needed:
                hands[one.seat], hands[other.seat] = ours, theirs
        return copy_of(self.table)


def boldness(hand: int) -> float:
    """In proportion to the chance that the hand's holder called before the exchange."""
    return exp(BOLD * (min(int(power_of(hand)), BOLD_ENOUGH) - BOLD_ENOUGH))


def copy_of(table: Position) -> Position:
    copy = table.clone()
    assert isinstance(copy, Position)
    return copy


def _at_first_lead(table: Position) -> Position:
    start, history, played = copy_of(table), table.history, 0
    start.stakes = table.stakes.copy()
    for at in range(0, len(history), 2):
        seat, move = history[at], history[at + 1]
        if move < PASS:
            start.hands[seat] |= move & DECK
            played |= move & DECK
        elif move == TICHU:
            start.stakes[seat] = 0
    start.piles = [pile & ~played for pile in table.piles]
    start.trick = start.aside = start.wish = 0
    start.history, start.out = [], [seat for seat in table.out if not start.hands[seat]]
    start.phase, start.mover, start.top, start.owner = LEAD, table.opener, NOTHING, NOBODY
    return start


def _any_card(cards: i64, chance: Chance) -> int:
    for _ in range(chance.pick(count(cards))):
        cards &= cards - 1
    return cards & -cards
