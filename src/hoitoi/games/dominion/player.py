"""One seat's cards, and which of them the others have seen."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.cards import (
    COPPER,
    CURSE,
    DUCHY,
    ESTATE,
    GARDENS,
    GOLD,
    KINDS,
    NO_CARD,
    PROVINCE,
    SILVER,
    count,
    without,
)

# Who knows a card on top of a deck.
OWNER: Final = 0
EVERYONE: Final = 1

NOTHING: Final[list[int]] = []  # shared by all lists that are replaced, never changed


@mypyc_attr(serializable=True)
class Player(Picklable):
    def __init__(
        self,
        seat: int,
        deck: list[int],
        hand: list[int],
        seen_discard: list[int],
        unseen_discard: list[int],
        owned: list[int],
    ) -> None:
        self.seat = seat
        self.deck = deck  # the top card is last
        self.hand = hand  # in no order
        # These three count each of the 39 cards. The discard pile is the sum of the first two.
        self.seen_discard = seen_discard
        self.unseen_discard = unseen_discard
        self.owned = owned
        self.size = 0  # of all that it owns
        self.discard_size = 0
        self.discard_top = NO_CARD
        self.moatless = False  # an Attack has shown that this hand has no Moat

        # These are replaced, never changed, so copies share them.
        self.seen_hand = NOTHING
        self.known = NOTHING  # OWNER or EVERYONE for the deck's last few cards
        self.aside = NOTHING  # face up
        self.looking = NOTHING  # Sentry's cards

    def copy(self) -> "Player":
        twin = Player(
            self.seat,
            self.deck.copy(),
            self.hand.copy(),
            self.seen_discard.copy(),
            self.unseen_discard.copy(),
            self.owned.copy(),
        )
        twin.size = self.size
        twin.discard_size = self.discard_size
        twin.discard_top = self.discard_top
        twin.moatless = self.moatless
        twin.seen_hand = self.seen_hand
        twin.known = self.known
        twin.aside = self.aside
        twin.looking = self.looking
        return twin

    # All that it owns

    def own(self, card: int, change: int) -> None:
        self.owned[card] += change
        self.size += change

    def points(self) -> int:
        owned = self.owned
        plain = owned[ESTATE] + 3 * owned[DUCHY] + 6 * owned[PROVINCE] - owned[CURSE]
        return plain + owned[GARDENS] * (self.size // 10)

    def money(self) -> int:
        return self.owned[COPPER] + 2 * self.owned[SILVER] + 3 * self.owned[GOLD]

    # The hand

    def holds(self, card: int) -> bool:
        return count(self.hand, card) > 0

    def take_openly(self, card: int) -> None:
        self.hand.append(card)
        self.seen_hand = [*self.seen_hand, card]
        self.moatless = False

    def release(self, card: int) -> None:
        """Take a card out of the hand, for all to see."""
        self._remove(card)
        if self.seen_hand and card in self.seen_hand:
            self.seen_hand = without(self.seen_hand, [card])

    def release_unseen(self, card: int) -> None:
        """For all the others know it was any card, so they are sure of one fewer of each kind."""
        self._remove(card)
        if self.seen_hand:
            self.seen_hand = without(self.seen_hand, list(set(self.seen_hand)))

    def _remove(self, card: int) -> None:
        hand = self.hand
        last = hand.pop()
        if last != card:
            position = 0
            while hand[position] != card:
                position += 1
            hand[position] = last

    # The deck

    def draw(self) -> None:
        if self.known and self.known[-1] == EVERYONE:
            self.take_openly(self.take_top())
        else:
            self.hand.append(self.take_top())
            self.moatless = False

    def take_top(self) -> int:
        if self.known:
            self.known = self.known[:-1]
        return self.deck.pop()

    def topdeck(self, card: int, known_to: int) -> None:
        self.deck.append(card)
        self.known = [*self.known, known_to]

    def show_top(self, to: int) -> int:
        if not self.known or self.known[-1] < to:
            self.known = [*self.known[:-1], to]
        return self.deck[-1]

    def reshuffle(self, piles: list[int], chance: Chance) -> None:
        """The discard pile goes under the deck. A record has the new cards from the top down."""
        cards = self.discard_pile(piles)
        chance.shuffle(cards)
        cards.reverse()
        cards.extend(self.deck)
        self.deck = cards
        for card in piles:
            self.seen_discard[card] = self.unseen_discard[card] = 0
        self.discard_size = 0
        self.discard_top = NO_CARD

    # The discard pile

    def discard_pile(self, piles: list[int]) -> list[int]:
        """Its cards, in the order of `piles`."""
        cards = [0] * self.discard_size
        position = 0
        for card in piles:
            for _ in range(self.seen_discard[card] + self.unseen_discard[card]):
                cards[position] = card
                position += 1
        return cards

    def discard_openly(self, card: int) -> None:
        self.seen_discard[card] += 1
        self.discard_size += 1
        self.discard_top = card

    def discard_unseen(self, card: int) -> None:
        """An open discard must follow, to cover it."""
        self.unseen_discard[card] += 1
        self.discard_size += 1

    def discard_hand(self) -> None:
        if self.seen_hand:
            for card in self.seen_hand:
                self._remove(card)
                self.discard_openly(card)
            self.seen_hand = NOTHING
        for card in self.hand:
            self.discard_unseen(card)
        self.hand.clear()

    def discard_deck(self) -> None:
        while len(self.deck) > 1:
            if self.known and self.known[-1] == EVERYONE:
                self.discard_openly(self.take_top())
            else:
                self.discard_unseen(self.take_top())
        self.discard_openly(self.take_top())

    def retrieve(self, card: int) -> None:
        """Take a card out of the discard pile in secret. Even its top card would tell which."""
        for kind in range(KINDS):
            if self.seen_discard[kind]:
                self.seen_discard[kind] -= 1
                self.unseen_discard[kind] += 1
        self.unseen_discard[card] -= 1
        self.discard_size -= 1
        self.discard_top = NO_CARD


def empty_player(seat: int) -> Player:
    return Player(seat, [], [], [0] * KINDS, [0] * KINDS, [0] * KINDS)
