"""The moves that would let another seat win, so that a board can ask first."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.chance import seeded
from hoitoi.games.birdsong.rules.actions import CHANT, SING, cards_of, detail_of, verb_of
from hoitoi.games.birdsong.rules.cards import FUNCTION_CARDS, size
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position

MOST_BLOWN: Final = 2  # cards that one move takes from another hand, without spring snow


def giveaways(position: Position) -> dict[int, list[int]]:
    """The mover's, each with all who would win. They follow from public facts alone."""
    seat = position.mover
    if position.places[position.asked].owed or not _could_end(position):
        return {}
    found: dict[int, list[int]] = {}
    tried: dict[tuple[int, int, int, int], list[int]] = {}
    for move in legal_moves(position):
        likeness = _likeness(move)
        if likeness not in tried:
            tried[likeness] = _winners_after(position, move)
        winners = tried[likeness]
        if winners and winners != [seat]:
            found[move] = winners.copy()
    return found


def _could_end(position: Position) -> bool:
    if position.dry or position.variant.snow_on_every_play:
        return True
    return min(position.hand_sizes()) <= MOST_BLOWN


def _likeness(move: i64) -> tuple[int, int, int, int]:
    """Moves that agree in this change the sizes of the hands alike."""
    verb, cards = verb_of(move), cards_of(move)
    if verb in (SING, CHANT):
        return SING, size(cards), 0, 0
    return verb, size(cards), cards & FUNCTION_CARDS, detail_of(move)


def _winners_after(position: Position, move: int) -> list[int]:
    after = position.copy(seeded(0))
    assert isinstance(after, Position)
    after.perform(position.mover, move)
    if after.is_over:
        # At a restart the mover may go out with a bird that nobody has seen yet, but then alone.
        return after.winners()
    return [seat for seat, place in enumerate(after.places) if place.size == place.owed]
