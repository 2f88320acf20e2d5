"""One seat's cards, and which of them the others have seen.

Cards in no order are counted by kind, in bytes: compiled code is several times quicker on those
than on lists. No count reaches 256, since the largest pile has 120.
"""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, lowest, without_lowest
from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.rules.cards import (
    COPPER,
    GARDENS,
    GOLD,
    KINDS,
    NO_CARD,
    POINTS,
    SILVER,
    no_cards,
    without,
)

# Who knows a card on top of a deck.
OWNER: Final = 0
EVERYONE: Final = 1

NOTHING: Final[list[int]] = []  # shared by all lists that are replaced, never changed
_COPPERS: Final = [COPPER] * 1000  # more than all the cards in the box


@mypyc_attr(serializable=True)
class Player(Picklable):
    def __init__(
        self,
        seat: int,
        owned: bytearray,
        held: bytearray,
        seen_discard: bytearray,
        unseen_discard: bytearray,
    ) -> None:
        self.seat = seat
        self.owned = owned
        self.kinds_ever_owned: i64 = 0  # a `bit` for each
        self.size = 0  # of all that it owns
        self.printed_points = 0  # on those cards; Gardens come on top
        self.held = held
        self.hand_size = 0
        self.kinds_held: i64 = 0
        self.moatless = False  # an Attack has shown that this hand has no Moat
        self.seen_discard = seen_discard
        self.unseen_discard = unseen_discard
        self.discard_size = 0
        self.discard_top = NO_CARD
        self.deck_size = 0

        # These are replaced, never changed, so copies share them.
        self.stock = NOTHING  # the first `deck_size` are the deck, from the bottom up
        self.known = NOTHING  # OWNER or EVERYONE for the deck's top few, from the bottom up
        self.seen_hand = NOTHING
        self.aside = NOTHING  # face up
        self.looking = NOTHING  # Sentry's cards

    def copy(self) -> "Player":
        twin = Player(
            self.seat, self.owned[:], self.held[:], self.seen_discard[:], self.unseen_discard[:]
        )
        twin.kinds_ever_owned = self.kinds_ever_owned
        twin.size = self.size
        twin.printed_points = self.printed_points
        twin.hand_size = self.hand_size
        twin.kinds_held = self.kinds_held
        twin.moatless = self.moatless
        twin.discard_size = self.discard_size
        twin.discard_top = self.discard_top
        twin.deck_size = self.deck_size
        twin.stock = self.stock
        twin.known = self.known
        twin.seen_hand = self.seen_hand
        twin.aside = self.aside
        twin.looking = self.looking
        return twin

    # All that it owns

    def own(self, card: int, change: int) -> None:
        self.owned[card] = self.owned[card] + change
        self.kinds_ever_owned |= bit(card)
        self.size += change
        self.printed_points += change * POINTS[card]

    def points(self) -> int:
        gardens = self.owned[GARDENS]
        return self.printed_points + (gardens * (self.size // 10) if gardens else 0)

    def money(self) -> int:
        return self.owned[COPPER] + 2 * self.owned[SILVER] + 3 * self.owned[GOLD]

    # The hand

    def hand(self) -> list[int]:
        """In rising order."""
        cards: list[int] = []
        kinds = self.kinds_held
        while kinds:
            card = lowest(kinds)
            kinds = without_lowest(kinds)
            for _ in range(self.held[card]):
                cards.append(card)
        return cards

    def holds(self, card: int) -> bool:
        return self.held[card] > 0

    def take_unseen(self, card: int) -> None:
        self.held[card] = self.held[card] + 1
        self.hand_size += 1
        self.kinds_held |= bit(card)
        self.moatless = False

    def take_openly(self, card: int) -> None:
        self.take_unseen(card)
        self.seen_hand = [*self.seen_hand, card]

    def release(self, card: int) -> None:
        """Take a card out of the hand, for all to see."""
        self._remove(card)
        if self.seen_hand and card in self.seen_hand:
            self.seen_hand = without(self.seen_hand, [card])

    def release_all(self, card: int) -> int:
        """Every copy at once. Returns how many there were."""
        copies = self.held[card]
        if copies:
            self.held[card] = 0
            self.hand_size -= copies
            self.kinds_held ^= bit(card)
            if self.seen_hand:
                self.seen_hand = [seen for seen in self.seen_hand if seen != card]
        return copies

    def release_unseen(self, card: int) -> None:
        """For all the others know it was any card, so they are sure of one fewer of each kind."""
        self._remove(card)
        if self.seen_hand:
            self.seen_hand = without(self.seen_hand, list(set(self.seen_hand)))

    def _remove(self, card: int) -> None:
        left = self.held[card] - 1
        self.held[card] = left
        self.hand_size -= 1
        if not left:
            self.kinds_held ^= bit(card)

    # The deck

    def deck(self) -> list[int]:
        """From the top down."""
        cards = self.stock[: self.deck_size]
        cards.reverse()
        return cards

    def put_under_deck(self, cards: list[int]) -> None:
        """They are listed from the top down, as a record has them. The list is used up."""
        cards.reverse()
        self.stock = cards + self.stock[: self.deck_size] if self.deck_size else cards
        self.deck_size += len(cards)

    def top(self) -> int:
        return self.stock[self.deck_size - 1]

    def take_top(self) -> int:
        if self.known:
            self.known = self.known[:-1]
        self.deck_size -= 1
        return self.stock[self.deck_size]

    def draw(self, cards: int) -> None:
        while cards and self.known:
            if self.known[-1] == EVERYONE:
                self.take_openly(self.take_top())
            else:
                self.take_unseen(self.take_top())
            cards -= 1
        if cards:  # as `take_unseen`, all at once
            stock, held, kinds = self.stock, self.held, self.kinds_held
            top: i64 = self.deck_size
            for index in range(top - cards, top):
                card: i64 = stock[index]
                held[card] = held[card] + 1
                kinds |= bit(card)
            self.kinds_held = kinds
            self.deck_size -= cards
            self.hand_size += cards
            self.moatless = False

    def topdeck(self, card: int, known_to: int) -> None:
        self.stock = [*self.stock[: self.deck_size], card]
        self.deck_size += 1
        self.known = [*self.known, known_to]

    def peek(self) -> None:
        self.known = self.known or [OWNER]

    def reshuffle(self, chance: Chance) -> None:
        cards = self.discard_pile()
        chance.shuffle(cards)
        self.put_under_deck(cards)
        self.seen_discard, self.unseen_discard = no_cards(), no_cards()
        self.discard_size = 0
        self.discard_top = NO_CARD

    # The discard pile

    def discard_pile(self) -> list[int]:
        """In rising order."""
        seen, unseen = self.seen_discard, self.unseen_discard
        size: i64 = self.discard_size
        cards = _COPPERS[:size]
        slots = cast(list[object], cards)
        index: i64 = seen[COPPER] + unseen[COPPER]
        kinds = self.kinds_ever_owned & ~bit(COPPER)
        while index < size:
            card = lowest(kinds)
            kinds = without_lowest(kinds)
            copies: i64 = seen[card] + unseen[card]
            if copies:
                boxed: object = card  # once, not for each copy
                for at in range(index, index + copies):
                    slots[at] = boxed
                index += copies
        return cards

    def discard_openly(self, card: int) -> None:
        self.seen_discard[card] = self.seen_discard[card] + 1
        self.discard_size += 1
        self.discard_top = card

    def discard_unseen(self, card: int) -> None:
        """An open discard must follow, to cover it."""
        self.unseen_discard[card] = self.unseen_discard[card] + 1
        self.discard_size += 1

    def discard_hand(self) -> None:
        for seen in self.seen_hand:
            self._remove(seen)
            self.discard_openly(seen)
        held, unseen, kinds = self.held, self.unseen_discard, self.kinds_held
        while kinds:
            card = lowest(kinds)
            kinds = without_lowest(kinds)
            unseen[card] = unseen[card] + held[card]
            held[card] = 0
        self.discard_size += self.hand_size
        self.seen_hand = NOTHING
        self.hand_size = 0
        self.kinds_held = 0

    def discard_deck(self) -> None:
        while self.deck_size > 1:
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
    return Player(seat, no_cards(), no_cards(), no_cards(), no_cards())
