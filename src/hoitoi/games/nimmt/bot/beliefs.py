"""What the others may have picked."""

from typing import Final

from hoitoi.core.bits import bit
from hoitoi.games.nimmt.bot.policy import cheapest_move
from hoitoi.games.nimmt.rules.cards import NO_CARD
from hoitoi.games.nimmt.rules.position import PLAY, Position

RANDOM_PICK_ONE_IN: Final = 8  # since the others may be anyone


def guess_picks(world: Position, seat: int) -> None:
    """Give the others a sensible pick, whether or not theirs is on the table yet."""
    if world.phase == PLAY and not world.is_over and world.picks[seat] == NO_CARD:
        for other in range(world.players):
            if other != seat:
                _pick_afresh(world, other)


def _pick_afresh(world: Position, seat: int) -> None:
    if world.picks[seat] != NO_CARD:
        world.hands[seat] = sorted([*world.hands[seat], world.picks[seat]])
        world.picks[seat] = NO_CARD
        world.asked |= bit(seat)
    if world.chance.pick(RANDOM_PICK_ONE_IN) == 0:
        world.perform(seat, world.random_move(seat, world.chance))
    else:
        world.perform(seat, cheapest_move(world, seat))
