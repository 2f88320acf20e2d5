"""The moves that would let another seat win the deal, so that a board can ask first."""

from mypy_extensions import i64

from hoitoi.core.chance import seeded
from hoitoi.games.birdsong.rules.actions import CHANT, SING, cards_of, detail_of, verb_of
from hoitoi.games.birdsong.rules.cards import A_BIRD, BIRD, FUNCTION_CARDS, size
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position


def giveaways(position: Position) -> dict[int, list[int]]:
    """The mover's, each with all who would win. They follow from public facts alone."""
    seat = position.mover
    if position.places[position.asked].owed or not _could_end(position):
        return {}
    found: dict[int, list[int]] = {}
    tried: dict[tuple[int, int, int, int], list[int]] = {}
    for move in legal_moves(position):
        likeness = _likeness(position, move)
        if likeness not in tried:
            tried[likeness] = _winners_after(position, move)
        winners = tried[likeness]
        if winners and winners != [seat]:
            found[move] = winners.copy()
    return found


def _could_end(position: Position) -> bool:
    variant = position.variant
    if position.dry or variant.snow_on_every_play or position.turns + 1 >= variant.most_turns:
        return True
    # Where discards cost points, going out oneself may lose.
    return variant.discard_points > 0 or min(position.hand_sizes()) <= variant.most_blown


def _likeness(position: Position, move: i64) -> tuple[int, int, int, int]:
    """Moves that agree in this change the sizes of the hands alike."""
    verb, cards = verb_of(move), cards_of(move)
    if verb in (SING, CHANT) and not position.variant.rules:
        return SING, size(cards), 0, 0
    return verb, size(cards), cards & FUNCTION_CARDS, detail_of(move)


def _winners_after(position: Position, move: int) -> list[int]:
    after = _without_secrets(position)
    after.perform(position.mover, move)
    # At a restart the mover may go out with a bird that nobody has seen yet, but then alone.
    if after.is_over and not position.variant.points_differ:
        return after.winners()
    return [seat for seat, place in enumerate(after.places) if place.size == place.owed]


def _without_secrets(position: Position) -> Position:
    """A copy in which every card that the mover cannot see is a bird, and this deal is all."""
    blind = position.copy(seeded(0))
    assert isinstance(blind, Position)
    blind.deal, blind.results = position.variant.deals, []
    blind.deck = [BIRD] * position.deck_size
    for seat, place in enumerate(blind.places):
        if seat != position.mover:
            place.hand = place.size * A_BIRD
    return blind
