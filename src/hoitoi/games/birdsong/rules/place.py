"""One seat's part of the table."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.rules.actions import NO_VERB
from hoitoi.games.birdsong.rules.cards import Cards, size


@final
@mypyc_attr(serializable=True)
class Place(Picklable):
    def __init__(self, hand: Cards) -> None:
        self.hand = hand
        self.size = size(hand)
        self.owed: i64 = 0  # how many cards it has to discard
        self.discarded: i64 = 0  # how many it has discarded in this deal
        self.bound: i64 = 0  # a bit for each set or rule that binds its next turn
        self.own_seasons: i64 = 0  # the `packed_turns` in which it leaves the table's season
        self.known: Cards = 0  # cards that it passed, and which their taker must still hold
        self.last_verb: i64 = NO_VERB

    def copy(self) -> "Place":
        twin = Place(self.hand)
        twin.owed = self.owed
        twin.discarded = self.discarded
        twin.bound = self.bound
        twin.own_seasons = self.own_seasons
        twin.known = self.known
        twin.last_verb = self.last_verb
        return twin
