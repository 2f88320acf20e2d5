"""The search plays each likely deal to its end, with the heuristic in the other seats."""

from math import sqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.guide import Guide, share_of_win
from hoitoi.core.logistic import chance_of_winning
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.birdsong.bot.beliefs import Dealer
from hoitoi.games.birdsong.bot.heuristic import best_move, cost_of
from hoitoi.games.birdsong.bot.network import Network
from hoitoi.games.birdsong.bot.policy import A_BIRD_COSTS, best_by, worth_of
from hoitoi.games.birdsong.bot.reasons import reason_for
from hoitoi.games.birdsong.bot.weights import learnt_preset, load
from hoitoi.games.birdsong.rules.actions import cards_of
from hoitoi.games.birdsong.rules.cards import BIRD, FLOWER, MYRIAD, TEN, count, size
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position

MOST_CHOICES: Final = 16
SMALL_HAND: Final = 12  # cards, which never make too many phrases
MOST_RANKED: Final = 1000  # of a hoarder's moves, which can be over 100,000
MOST_WEIGHED: Final = 1000  # moves listed in one playout, before it is cut short
TRUST: Final = 20.0  # the head start for each quarter of a win by which a move is rated better
MOST_DOUBTED: Final = 0.6  # quarters of a win
SPREAD: Final = 3.0  # the lead in cards that makes a seat e times as likely to win


@mypyc_attr(serializable=True)
class BirdsongGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        preset = learnt_preset(state)
        self.policy: Network | None = load("policy", preset) if preset else None
        self.dealer = Dealer(state, seat, load("beliefs", preset) if preset else None)
        self.best_worth = 0.0

    def choices(self) -> list[int]:
        moves = self.position.moves(self.seat)
        if len(moves) > MOST_RANKED:
            moves = sorted(moves, key=_cards_shed)[-MOST_RANKED:]
        ranked = [move for _, move in sorted([(-self._worth(move), move) for move in moves])]
        self.best_worth = self._worth(ranked[0])
        return ranked[: 1 if not self.coaching and self._wins(ranked[0]) else MOST_CHOICES]

    def _worth(self, move: int) -> float:
        if self.policy is None:
            return -A_BIRD_COSTS * cost_of(self.position, self.seat, move)
        return worth_of(self.policy, self.position, move)

    def _wins(self, move: int) -> bool:
        after = self.position.clone()
        after.perform(self.seat, move)
        return after.is_over and after.winners() == [self.seat]

    def head_start(self, choice: int) -> float:
        return -TRUST * min(self.best_worth - self._worth(choice), MOST_DOUBTED)

    def world(self, seed: int) -> State:
        return self.dealer.deal(seeded(seed))

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        weighed, policy = 0, self.policy
        while not world.is_over:
            if world.deal != self.position.deal:
                return self._chance_in_match(world)
            if weighed > MOST_WEIGHED or _is_hoarding(world):
                return chance_of_winning(
                    [float(score) for score in world.scores()], self.seat, SPREAD
                )
            weighed += len(legal_moves(world))
            if policy is not None and world.asked == self.seat:
                world.perform(self.seat, best_by(policy, world))
            else:
                world.perform(world.asked, best_move(world))
        return share_of_win(world, self.seat)

    def _chance_in_match(self, world: Position) -> float:
        """Between two deals."""
        spread = SPREAD * sqrt(float(world.variant.deals - world.deal + 1))
        return chance_of_winning([float(total) for total in world.totals()], self.seat, spread)

    def reason(self, choice: int) -> Message:
        return reason_for(self.position, self.seat, choice)


def _cards_shed(move: int) -> int:
    return size(cards_of(move))


def _is_hoarding(position: Position) -> bool:
    """Whether the asked seat may have too many phrases to list in a playout."""
    place, variant = position.places[position.asked], position.variant
    if place.size <= SMALL_HAND:
        return False
    ways: i64 = 1
    plain = variant.weather[0]
    if variant.room(1, 1, plain) > 0:
        ways = (count(place.hand, BIRD) + 1) * (count(place.hand, FLOWER) + 1)
    loads: i64 = 1
    for kind in range(TEN, MYRIAD + 1):
        loads *= count(place.hand, kind) + 1
    if variant.room(2, 1, plain) <= variant.room(0, 1, plain) and not variant.medley:
        loads = min(loads, 35)  # the ways to take up to three number cards
    return ways * loads > MOST_WEIGHED
