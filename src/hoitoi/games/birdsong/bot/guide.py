"""The network plays each likely deal on, in every seat, for two rounds of the table."""

from typing import Final, cast

from mypy_extensions import i64

from hoitoi.bots.network_guide import NetworkGuide
from hoitoi.core.chance import seeded
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.birdsong.bot.beliefs import Dealer
from hoitoi.games.birdsong.bot.reasons import reason_for
from hoitoi.games.birdsong.rules.cards import BIRD, FLOWER, MYRIAD, TEN, count
from hoitoi.games.birdsong.rules.position import Position

SMALL_HAND: Final = 12  # cards, which never make too many phrases
MOST_PHRASES: Final = 1000  # that a playout lists
ROUNDS_AHEAD: Final = 2


class BirdsongGuide(NetworkGuide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.dealer = Dealer(state, seat)
        self.worlds_at_once *= 4  # its playouts are short

    def turn_of(self, world: State) -> int:
        return cast(Position, world).turns

    def turns_ahead(self) -> int:
        return ROUNDS_AHEAD * self.position.players

    def has_ended(self, world: State) -> bool:
        return super().has_ended(world) or _is_hoarding(cast(Position, world))

    def alternatives(self, listed: list[int]) -> list[int]:
        return self.position.moves(self.seat)[: self.most_choices]

    def world(self, seed: int) -> State:
        return self.dealer.deal(seeded(seed))

    def reason(self, choice: int) -> Message:
        return reason_for(self.position, self.seat, choice)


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
    return ways * loads > MOST_PHRASES
