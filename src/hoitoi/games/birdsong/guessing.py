"""Deals the unseen cards so that the others' last turns make sense."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.actions import DANCE, OPEN, PERCH
from hoitoi.games.birdsong.cards import FUNCTION_CARDS, Cards, kinds_in, size
from hoitoi.games.birdsong.legal import has_phrase
from hoitoi.games.birdsong.position import HIGHEST_LIMIT, Position

MOST_TRIES: Final = 30  # for one hand; after that any will do
DOUBT: Final = 12  # one hand in this many is any at all: a moon, a pass or a set may be the cause


@final
@mypyc_attr(serializable=True)
class Dealer(Picklable):
    """A player who perched was stuck, and so, but for the card then drawn, had no way to play."""

    def __init__(self, table: Position, seat: i64) -> None:
        self.table = table
        self.seat = seat
        own = table.places[seat]
        self.unseen = kinds_in(table.variant.deck - table.gone - own.hand - own.known)

    def deal(self, chance: Chance) -> Position:
        world = self.table.clone()
        assert isinstance(world, Position)
        world.chance = chance
        world.deck = self.unseen.copy()
        world.deck_size = len(world.deck)
        if world.asked != self.seat:
            world.listed = None
        same_count = not world.has_moved
        other = world.after(world.mover) if world.has_moved else world.mover
        for _ in world.places:
            other = world.before(other)
            verb = world.places[other].last_verb
            same_count = same_count and verb in (PERCH, DANCE)
            if other != self.seat:
                self._deal_to(world, other, same_count)
        del world.deck[world.deck_size :]
        chance.shuffle(world.deck)
        return world

    def _deal_to(self, world: Position, other: i64, same_count: bool) -> None:
        place, variant = world.places[other], world.variant
        known = world.places[self.seat].known if other == world.before(self.seat) else 0
        unknown = place.size - size(known)
        perched = place.last_verb == PERCH or (place.last_verb == OPEN and world.round > 1)
        older: Cards = 0
        if perched and not variant.perch_any_time and world.chance.pick(DOUBT):
            held = unknown - variant.perch_draws()
            if 0 < held <= HIGHEST_LIMIT:
                older = _stuck_hand(world, other, held, same_count)
        place.hand = known + older + _any_cards(world, unknown - size(older))


def _stuck_hand(world: Position, seat: i64, cards: i64, same_count: bool) -> Cards:
    """Nothing, if none turns up."""
    dances = 0 if world.variant.swallows else FUNCTION_CARDS
    for _ in range(MOST_TRIES):
        hand = _any_cards(world, cards)
        if not hand & dances and not (same_count and has_phrase(world, hand, _then(world, seat))):
            return hand
        world.deck_size += cards
    return 0


def _then(world: Position, seat: i64) -> i64:
    """The table's season at the seat's last turn."""
    seats = world.players
    this_round = (seat - world.opener) % seats < (world.mover - world.opener) % seats
    return world.season_in(world.round if this_round else world.round - 1)


def _any_cards(world: Position, cards: i64) -> Cards:
    """They are moved to just above the deck, so that they can be put back."""
    deck = world.deck
    for top in range(world.deck_size - 1, world.deck_size - 1 - cards, -1):
        at = world.chance.pick(top + 1)
        deck[at], deck[top] = deck[top], deck[at]
    return world.off_the_deck(cards)
