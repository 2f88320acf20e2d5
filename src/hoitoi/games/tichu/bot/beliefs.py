"""Deals the unseen cards in ways that explain the others' calls, gifts, plays and passes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from hoitoi.bots.decisions import Decisions
from hoitoi.core.bits import only_lowest, size_of, without_lowest
from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.logistic import exp
from hoitoi.games.tichu.bot.plays import likeness
from hoitoi.games.tichu.bot.readings import power_of
from hoitoi.games.tichu.rules.cards import ACE, DECK, DRAGON, MAHJONG, PHOENIX, of_rank
from hoitoi.games.tichu.rules.combinations import NOTHING
from hoitoi.games.tichu.rules.moves import PASS, TICHU, cards_in, choices_in_turn, is_play
from hoitoi.games.tichu.rules.plays import LOWER
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    GRAND_STAKE,
    LEAD,
    NOBODY,
    SEATS,
    Position,
    copy_of,
    others_of,
    partner_of,
)

if TYPE_CHECKING:
    from hoitoi.network.exact import Network

FINE: Final = 1 << 24  # steps in a chance from 0 to 1
TURNS_WEIGHED: Final = 4  # a seat's latest, besides its first play and its call
TRUST: Final = 0.6  # others play less surely than the network rates
ANY_MOVE: Final = 0.05  # and make any move now and then
ANY_CALL: Final = 0.01  # or any call
AGAINST_THE_WISH: Final = 1e-6
KEPT_BACK: Final = 0.1  # or keep a top card from a partner who has called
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

    def __init__(self, seat: int, features: Features, network: Network) -> None:
        self.seat = seat
        self.features = features
        self.network = network
        self.turns: list[PastMove] = []
        self.called_early = False  # or out of turn
        self.played: i64 = 0
        self.not_given: i64 = 0  # cards that it would have given, had it held them
        self._known: dict[int, float] = {}

    def note(self, position: Position, move: int) -> None:
        if position.mover == self.seat and position.phase < COLLECTING:
            self.turns.append(PastMove(position, move))
        elif move == TICHU:
            self.called_early = True
        if is_play(move):
            self.played |= cards_in(move)
            for turn in self.turns:
                turn.played_since |= cards_in(move)

    def forget_old_turns(self) -> None:
        """Its first play is when it called, or let the last chance go."""
        old = self.turns[:-TURNS_WEIGHED]
        telling = [turn for turn in old if turn.move != PASS and turn.position.may_call(self.seat)]
        self.turns = telling + self.turns[-TURNS_WEIGHED:]

    def likelihood(self, hand: int) -> float:
        known = self._known.get(hand)
        if known is None:
            known = odds_of_early_call(hand | self.played) if self.called_early else 1.0
            known *= self._of_the_turns(hand) * (KEPT_BACK if hand & self.not_given else 1.0)
            self._known[hand] = known
        return known

    def _of_the_turns(self, hand: int) -> float:
        seat, decisions, likelihood = self.seat, Decisions(), 1.0
        floors: list[float] = []
        for turn in self.turns:
            position, move = turn.position, turn.move
            position.hands[seat] = hand | turn.played_since
            if is_play(move):
                move &= DECK | LOWER
            bound = (
                move != TICHU and position.wish and position.hands[seat] & of_rank(position.wish)
            )
            if bound and move not in choices_in_turn(position, seat):
                return AGAINST_THE_WISH
            choices = self.features.choices(position, seat)
            others = [each for each in choices if not _is_alike(each, move)]
            if others:
                decisions.add(self.features, position, seat, [move, *others])
                floors.append(ANY_CALL if move == TICHU else ANY_MOVE)
        ratings, first = decisions.rated_by(self.network)[0] if floors else [], 0
        for count, floor in zip(decisions.counts, floors, strict=True):
            odds = 0.0
            for place in range(first, first + count):
                odds += exp(TRUST * (ratings[place] - ratings[first]))
            likelihood *= floor + (1.0 - floor) / odds
            first += count
        return likelihood


def _is_alike(choice: int, move: int) -> bool:
    """But for suits and wishes."""
    if is_play(choice) and is_play(move):
        return likeness(choice & (DECK | LOWER)) == likeness(move)
    return choice == move


class Worlds:
    """A Metropolis walk: two hands swap a few cards, and keep them if that explains enough."""

    def __init__(self, position: Position, seat: int, features: Features, network: Network) -> None:
        self.position = copy_of(position)
        self.evidence = [Evidence(each, features, network) for each in range(SEATS)]
        self.fixed = MAHJONG | position.hands[seat] | sum(position.gifts[seat])
        self.hidden = [each for each in range(SEATS) if position.hands[each] & ~self.fixed]
        self.evidence[partner_of(seat)].not_given = _better_gifts(position, seat) & ~self.fixed
        replay = _at_first_lead(position)
        for each in self.hidden:
            self.evidence[each].called_early = replay.stakes[each] > 0
        for mover, move in position.history:
            if mover in self.hidden:
                self.evidence[mover].note(replay, move)
            replay.perform(mover, move)
        for each in self.hidden:
            self.evidence[each].forget_old_turns()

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


def _better_gifts(position: Position, seat: int) -> i64:
    """The top cards that would have served the seat's Grand Tichu better than its partner's."""
    partner = partner_of(seat)
    gift = position.gifts[partner][seat]
    if (
        position.stakes[seat] != GRAND_STAKE
        or position.stakes[partner]
        or gift & (PHOENIX | DRAGON)
    ):
        return 0
    return PHOENIX | DRAGON | (0 if gift & of_rank(ACE) else of_rank(ACE))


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
