"""The network picks for the others and plays a few turns on, and rates what is left."""

from typing import Final, cast

from hoitoi.bots.decisions import Decisions
from hoitoi.bots.network_guide import LARGE_BUDGET, NetworkGuide
from hoitoi.core.bits import bit
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.bot.reasons import reason_for
from hoitoi.games.nimmt.rules.cards import HAND, NO_CARD
from hoitoi.games.nimmt.rules.position import DRAFT, PLAY, Position

RANDOM_PICK_ONE_IN: Final = 8  # since the others may be anyone
MORE_TURNS: Final = 3


class NimmtGuide(NetworkGuide):
    def turn_of(self, world: State) -> int:
        """Each time round the table in a draft is a turn too."""
        position = cast(Position, world)
        return len(position.hands[self.seat]) if position.phase == DRAFT else HAND + position.turn

    def turns_ahead(self) -> int:
        return MORE_TURNS if self.coaching or self.playouts >= LARGE_BUDGET else 1

    def world_batch(self, seeds: list[int]) -> list[State]:
        """With the others' picks made, so that every choice meets the same ones."""
        worlds, position = super().world_batch(seeds), cast(Position, self.state)
        if position.phase != PLAY or position.picks[self.seat] != NO_CARD:
            return worlds
        decisions, waiting = Decisions(), []
        for world in worlds:
            for other in range(world.players):
                if other == self.seat:
                    continue
                _take_back_pick(cast(Position, world), other)
                cards = world.moves(other)
                if len(cards) == 1 or world.chance.pick(RANDOM_PICK_ONE_IN) == 0:
                    world.perform(other, world.random_move(other, world.chance))
                else:
                    decisions.add(self.features, world, other, cards)
                    waiting.append((world, other, cards))
        places = decisions.best_places(decisions.rated_by(self.network)[0]) if waiting else []
        for (world, other, cards), place in zip(waiting, places, strict=True):
            world.perform(other, cards[place])
        return worlds

    def reason(self, choice: int) -> Message:
        return reason_for(cast(Position, self.state), choice)


def _take_back_pick(world: Position, seat: int) -> None:
    if world.picks[seat] != NO_CARD:
        world.hands[seat] = sorted([*world.hands[seat], world.picks[seat]])
        world.picks[seat] = NO_CARD
        world.asked |= bit(seat)
