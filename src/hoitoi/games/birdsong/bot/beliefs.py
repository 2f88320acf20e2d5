"""Deals the unseen cards so that the others' last turns make sense."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.rules.actions import DANCE, OPEN, PERCH
from hoitoi.games.birdsong.rules.cards import (
    FUNCTION_CARDS,
    Cards,
    kinds_in,
    size,
)
from hoitoi.games.birdsong.rules.moves import has_phrase
from hoitoi.games.birdsong.rules.position import Position

MOST_TRIES: Final = 30  # for one hand; after that any will do
# One hand in this many is any at all: a moon, a pass or a set may be the cause.
ANY_HAND_EVERY: Final = 12


@final
@mypyc_attr(serializable=True)
class Dealer(Picklable):
    """A player who perched was stuck, and so, but for the card then drawn, had no way to play."""

    def __init__(self, position: Position, seat: i64) -> None:
        self.position = position
        self.seat = seat
        own = position.places[seat]
        self.unseen = kinds_in(position.variant.deck - position.gone - own.hand - own.known)

    def deal(self, chance: Chance) -> Position:
        world = self.position.clone()
        assert isinstance(world, Position)
        world.chance = chance
        world.deck = self.unseen.copy()
        world.deck_size = len(world.deck)
        if world.asked != self.seat:
            world.listed = None
        for other in range(i64(world.players)):
            if other != self.seat:
                self._deal_to(world, other)
        del world.deck[world.deck_size :]
        chance.shuffle(world.deck)
        return world

    def _deal_to(self, world: Position, other: i64) -> None:
        place = world.places[other]
        known = world.places[self.seat].known if other == world.before(self.seat) else 0
        place.hand = known + _possible_hand(world, other, place.size - size(known))


def _possible_hand(world: Position, seat: i64, cards: i64) -> Cards:
    verb, variant = world.places[seat].last_verb, world.variant
    perched = verb == PERCH or (verb == OPEN and world.round > 1)  # a restart follows a perch
    older: Cards = 0
    if perched and not variant.perch_any_time and world.chance.pick(ANY_HAND_EVERY):
        held = cards - world.weather_of(seat).perch_draws
        if 0 < held <= variant.highest_limit:
            older = _stuck_hand(world, seat, held)
    return older + _any_cards(world, cards - size(older))


def _stuck_hand(world: Position, seat: i64, cards: i64) -> Cards:
    """Nothing, if none turns up."""
    dances = 0 if world.variant.swallows else FUNCTION_CARDS
    same_count = _met_this_count(world, seat)
    season = world.season_in(_round_of_last_turn(world, seat))
    for _ in range(MOST_TRIES):
        hand = _any_cards(world, cards)
        if not hand & dances and not (same_count and has_phrase(world, hand, season)):
            return hand
        world.deck_size += cards
    return 0


def _any_cards(world: Position, cards: i64) -> Cards:
    """They are moved to just above the deck, so that they can be put back."""
    deck = world.deck
    for top in range(world.deck_size - 1, world.deck_size - 1 - cards, -1):
        at = world.chance.pick(top + 1)
        deck[at], deck[top] = deck[top], deck[at]
    return world.off_the_deck(cards)


def _met_this_count(position: Position, seat: i64) -> bool:
    """Whether the count and the duty have stood since before the seat's last turn."""
    while position.places[seat].last_verb in (PERCH, DANCE):
        seat = position.after(seat)
        if seat == (position.after(position.mover) if position.has_moved else position.mover):
            return True
    return False


def _round_of_last_turn(position: Position, seat: i64) -> i64:
    if seat == position.mover and position.has_moved:
        return position.round
    seats = position.players
    is_earlier = (seat - position.opener) % seats < (position.mover - position.opener) % seats
    return position.round if is_earlier else position.round - 1
