"""Deals the unseen cards in ways that explain the others' calls, plays and passes."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import only_lowest, size_of, without_lowest
from hoitoi.core.chance import Chance
from hoitoi.core.logistic import exp, logistic
from hoitoi.games.tichu.bot.features import power_of
from hoitoi.games.tichu.bot.policy.options import likeness, options_in_turn
from hoitoi.games.tichu.bot.policy.player import FINE, Policy, call_is_open
from hoitoi.games.tichu.rules.cards import DECK, MAHJONG, of_rank
from hoitoi.games.tichu.rules.combinations import NOTHING
from hoitoi.games.tichu.rules.moves import PASS, TICHU, cards_in, choices_in_turn, is_play
from hoitoi.games.tichu.rules.plays import LOWER
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    LEAD,
    NOBODY,
    SEATS,
    Position,
    copy_of,
    others_of,
)

TURNS_WEIGHED: Final = 8  # a seat's latest
TRUST: Final = 0.6  # others play less surely than the policy rates
ANY_MOVE: Final = 0.05  # and make any move now and then
ANY_CALL: Final = 0.01  # or any call
AGAINST_THE_WISH: Final = 1e-6
PER_POWER: Final = 0.6  # log-odds of a call before the exchange, for each unit of power
ENOUGH_POWER: Final = 11
MOST_SWAPS: Final = 3


class PastMove:
    def __init__(self, position: Position, move: int) -> None:
        self.position = copy_of(position)
        self.move = move
        self.played_since: i64 = 0  # by the same seat, from this move on


class Evidence:
    """What one seat has done in this round, and how well a hand explains it."""

    def __init__(self, seat: int, policy: Policy) -> None:
        self.seat = seat
        self.policy = policy
        self.turns: list[PastMove] = []
        self.call: PastMove | None = None  # when it called, or let the last chance go
        self.called_early = False
        self.played: i64 = 0
        self._known: dict[int, float] = {}

    def note(self, position: Position, move: int) -> None:
        if move != PASS and call_is_open(position, self.seat):
            self.call = PastMove(position, move)
        in_turn = position.mover == self.seat and position.phase < COLLECTING
        if in_turn and (is_play(move) or move == PASS):
            self.turns.append(PastMove(position, move))
        if is_play(move):
            self.played |= cards_in(move)
            for turn in self.turns:
                turn.played_since |= cards_in(move)

    def likelihood(self, hand: int) -> float:
        known = self._known.get(hand)
        if known is None:
            known = self._of_the_call(hand | self.played)
            for turn in self.turns[-TURNS_WEIGHED:]:
                turn.position.hands[self.seat] = hand | turn.played_since
                known *= self._of_the_move(turn.position, turn.move)
            self._known[hand] = known
        return known

    def _of_the_call(self, dealt: int) -> float:
        if self.called_early:
            return odds_of_early_call(dealt)
        if self.call is None:
            return 1.0
        self.call.position.hands[self.seat] = dealt
        self.policy.calls.look(self.call.position, self.seat)
        calls = logistic(TRUST * self.policy.calls.rate(TICHU))
        return ANY_CALL + calls if self.call.move == TICHU else 4 * ANY_MOVE + 1.0 - calls

    def _of_the_move(self, position: Position, move: int) -> float:
        seat, rater = self.seat, self.policy.plays
        if is_play(move):
            move &= DECK | LOWER
        bound = position.wish and position.hands[seat] & of_rank(position.wish)
        if bound and move not in choices_in_turn(position, seat):
            return AGAINST_THE_WISH
        options = options_in_turn(position, seat, self.policy.planner)
        if len(options) == 1:
            return ANY_MOVE + 1.0
        rater.look(position, seat)
        made, odds = rater.rate(move), 1.0
        for option in options:
            if likeness(option) != likeness(move):
                odds += exp(TRUST * (rater.rate(option) - made))
        return ANY_MOVE + 1.0 / odds


class Worlds:
    """A Metropolis walk: two hands swap a few cards, and keep them if that explains enough."""

    def __init__(self, position: Position, seat: int, policy: Policy) -> None:
        self.position = copy_of(position)
        self.evidence = [Evidence(each, policy) for each in range(SEATS)]
        self.fixed = MAHJONG | position.hands[seat] | sum(position.gifts[seat])
        self.hidden = [each for each in range(SEATS) if position.hands[each] & ~self.fixed]
        replay = _at_first_lead(position)
        for each in self.hidden:
            self.evidence[each].called_early = replay.stakes[each] > 0
        for mover, move in position.history:
            if mover in self.hidden:
                self.evidence[mover].note(replay, move)
            replay.perform(mover, move)

    def walk(self, steps: int, chance: Chance) -> Position:
        hands, hidden = self.position.hands, self.hidden
        for _ in range(steps if len(hidden) > 1 else 0):
            first = chance.pick(len(hidden))
            one, other = self.evidence[hidden[first]], self.evidence[hidden[first - 1]]
            ours, theirs = hands[one.seat], hands[other.seat]
            needed = one.likelihood(ours) * other.likelihood(theirs) * chance.pick(FINE) / FINE
            for _ in range(1 + chance.pick(MOST_SWAPS)):
                swap = _any_card(ours & ~self.fixed, chance)
                swap |= _any_card(theirs & ~self.fixed, chance)
                ours, theirs = ours ^ swap, theirs ^ swap
            if one.likelihood(ours) * other.likelihood(theirs) >= needed:
                hands[one.seat], hands[other.seat] = ours, theirs
        return copy_of(self.position)


def odds_of_early_calls(world: Position, seat: int) -> float:
    """How well the others' hands explain the calls that they made before the exchange."""
    odds = 1.0
    for other in others_of(seat):
        if world.stakes[other]:
            odds *= odds_of_early_call(world.hands[other] | world.undealt[other])
    return odds


def take_back_others_gifts(world: Position, seat: int) -> None:
    for other in others_of(seat):
        world.hands[other] |= sum(world.gifts[other])
        world.gifts[other] = [0] * SEATS
    world.undecided = [each for each in range(SEATS) if each != seat or seat in world.undecided]
    world.mover = world.undecided[0]


def odds_of_early_call(hand: int) -> float:
    """In proportion to the chance that the hand's holder called before the exchange."""
    return exp(PER_POWER * (min(int(power_of(hand)), ENOUGH_POWER) - ENOUGH_POWER))


def _at_first_lead(position: Position) -> Position:
    start, played = copy_of(position), 0
    start.stakes = position.stakes.copy()
    for seat, move in position.history:
        if is_play(move):
            start.hands[seat] |= cards_in(move)
            played |= cards_in(move)
        elif move == TICHU:
            start.stakes[seat] = 0
    start.piles = [pile & ~played for pile in position.piles]
    start.played_by = [0] * SEATS
    start.trick = start.aside = start.wish = 0
    start.history, start.out = [], [seat for seat in position.out if not start.hands[seat]]
    start.phase, start.mover, start.top, start.owner = LEAD, position.opener, NOTHING, NOBODY
    return start


def _any_card(cards: i64, chance: Chance) -> int:
    for _ in range(chance.pick(size_of(cards))):
        cards = without_lowest(cards)
    return only_lowest(cards)
