"""One seat's cards, and which of them the others have seen.

Cards in no order are counted by kind, in bytes: compiled code is several times quicker on those
than on lists. No count reaches 256, since the largest pile has 120.
"""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import without_lowest
from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.rules.card import (
    CARDS,
    COPPER,
    CURSE_TYPE,
    NO_CARD,
    VICTORY,
    no_cards,
    without,
)
from hoitoi.games.dominion.rules.kingdom import ONE, Kingdom
from hoitoi.games.dominion.rules.tasks import NO_EFFECTS

# Who knows a card near the top of a deck.
OWNER: Final = 0
EVERYONE: Final = 1
NOBODY: Final = 2

NOTHING: Final[list[int]] = []  # shared by all lists that are replaced, never changed
_COPPERS: Final = [COPPER] * 1000  # more than all the cards in the box


@mypyc_attr(serializable=True)
class Player(Picklable):
    def __init__(
        self,
        seat: int,
        kingdom: Kingdom,
        in_play: list[int],
        owned: bytearray,
        held: bytearray,
        seen_discard: bytearray,
        unseen_discard: bytearray,
    ) -> None:
        self.seat = seat
        self.kingdom = kingdom
        self.in_play = in_play  # a card that has left leaves NO_CARD in its spot
        self.owned = owned
        self.kinds_ever_owned: i64 = 0
        self.kinds_gained: i64 = 0  # during its own latest turn
        self.size = 0  # of all that it owns
        self.printed_points = 0  # on those cards
        self.tokens = 0
        self.held = held
        self.hand_size = 0
        self.kinds_held: i64 = 0
        self.moatless = False  # an Attack has shown that this hand has no Moat
        self.passing = NO_CARD  # picked in secret, and still in the hand
        self.seen_discard = seen_discard
        self.unseen_discard = unseen_discard
        self.discard_size = 0
        self.discard_top = NO_CARD
        self.deck_size = 0

        # These are replaced, never changed, so copies share them.
        self.stock = NOTHING  # the first `deck_size` are the deck, from the bottom up
        self.known = NOTHING  # who knows each of the deck's top few, from the bottom up
        self.seen_hand = NOTHING
        self.aside = NOTHING  # turned up, while a card is carried out
        self.looking = NOTHING  # the same, but seen by the owner alone
        self.face_up = NOTHING  # set aside until the next turn
        self.face_down = NOTHING
        self.island_mat = NOTHING
        self.village_mat = NOTHING
        self.effects = NO_EFFECTS  # that wait for its next turn

    def copy(self) -> "Player":
        twin = Player(
            self.seat,
            self.kingdom,
            self.in_play.copy(),
            self.owned[:],
            self.held[:],
            self.seen_discard[:],
            self.unseen_discard[:],
        )
        twin.kinds_ever_owned = self.kinds_ever_owned
        twin.kinds_gained = self.kinds_gained
        twin.size = self.size
        twin.printed_points = self.printed_points
        twin.tokens = self.tokens
        twin.hand_size = self.hand_size
        twin.kinds_held = self.kinds_held
        twin.moatless = self.moatless
        twin.passing = self.passing
        twin.discard_size = self.discard_size
        twin.discard_top = self.discard_top
        twin.deck_size = self.deck_size
        twin.stock = self.stock
        twin.known = self.known
        twin.seen_hand = self.seen_hand
        twin.aside = self.aside
        twin.looking = self.looking
        twin.face_up = self.face_up
        twin.face_down = self.face_down
        twin.island_mat = self.island_mat
        twin.village_mat = self.village_mat
        twin.effects = self.effects
        return twin

    # All that it owns

    def own(self, card: int, change: int) -> None:
        self.owned[card] = self.owned[card] + change
        self.kinds_ever_owned |= self.kingdom.kind(card)
        self.size += change
        if self.kingdom.types[card] & (VICTORY | CURSE_TYPE):
            self.printed_points += change * CARDS[card].points

    def owns_any(self, cards: list[int]) -> bool:
        return any(self.owned[card] for card in cards)

    def points(self) -> int:
        points = self.printed_points + self.tokens
        for card in self.kingdom.scorers:
            points += self.owned[card] * CARDS[card].worth(self)
        return points

    def points_of(self, card: int) -> int:
        """Of one copy."""
        return CARDS[card].points + CARDS[card].worth(self)

    def played(self) -> list[int]:
        """The cards in play."""
        return [card for card in self.in_play if card != NO_CARD]

    def put_away(self) -> list[int]:
        """What everyone sees set aside or on a mat."""
        return self.face_up + self.island_mat

    def lasting(self, card: int) -> int:
        """How many runs of the card wait for its next turn."""
        return len([effect for effect in self.effects if effect.run.card == card])

    # The hand

    def hand(self) -> list[int]:
        """In rising order."""
        cards: list[int] = []
        kinds = self.kinds_held
        while kinds:
            card = self.kingdom.first(kinds)
            kinds = without_lowest(kinds)
            for _ in range(self.held[card]):
                cards.append(card)
        return cards

    def holds(self, card: int) -> bool:
        return self.held[card] > 0

    def take_unseen(self, card: int) -> None:
        self.held[card] = self.held[card] + 1
        self.hand_size += 1
        self.kinds_held |= self.kingdom.kind(card)
        self.moatless = False

    def take_openly(self, card: int) -> None:
        self.take_unseen(card)
        self.seen_hand = [*self.seen_hand, card]

    def release(self, card: int) -> None:
        """Take a card out of the hand, for all to see."""
        self._remove(card)
        if self.seen_hand and card in self.seen_hand:
            self.seen_hand = without(self.seen_hand, [card])

    def play_all(self, card: int) -> int:
        """Every copy goes into play. Returns how many there were."""
        copies: i64 = self.held[card]
        if copies:
            slots, boxed = cast(list[object], self.in_play), cast(object, card)  # boxed once
            for _ in range(copies):
                slots.append(boxed)
            self.held[card] = 0
            self.hand_size -= copies
            self.kinds_held ^= self.kingdom.kind(card)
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
            self.kinds_held ^= self.kingdom.kind(card)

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

    def known_at(self, depth: int, by_owner: bool) -> int:
        """The card with so many above it in the deck, if its owner knows it, or everyone does."""
        known_to = self.known[-1 - depth] if depth < len(self.known) else NOBODY
        is_known = known_to != NOBODY if by_owner else known_to == EVERYONE
        return self.stock[self.deck_size - 1 - depth] if is_known else NO_CARD

    def take_top(self) -> int:
        if self.known:
            self.known = self.known[:-1]
        self.deck_size -= 1
        return self.stock[self.deck_size]

    def draw(self, cards: i64) -> None:
        while cards and self.known:
            if self.known[-1] == EVERYONE:
                self.take_openly(self.take_top())
            else:
                self.take_unseen(self.take_top())
            cards -= 1
        if cards:  # as `take_unseen`, all at once
            stock, held, kinds, bits = self.stock, self.held, self.kinds_held, self.kingdom.bits
            top: i64 = self.deck_size
            for index in range(top - cards, top):
                card: i64 = stock[index]
                held[card] = held[card] + 1
                kinds |= ONE << bits[card]
            self.kinds_held = kinds
            self.deck_size -= cards
            self.hand_size += cards
            self.moatless = False

    def topdeck(self, card: int, known_to: int) -> None:
        self.stock = [*self.stock[: self.deck_size], card]
        self.deck_size += 1
        self.known = [*self.known, known_to]

    def bury(self, card: int, depth: int) -> None:
        """Put it under that many cards, unseen by the others."""
        at = self.deck_size - depth
        self.stock = [*self.stock[:at], card, *self.stock[at : self.deck_size]]
        self.deck_size += 1
        known = [NOBODY] * (depth - len(self.known)) + self.known
        known.insert(len(known) - depth, OWNER)
        self.known = known

    def peek(self) -> None:
        if not self.known or self.known[-1] == NOBODY:
            self.known = [*self.known[:-1], OWNER]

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
        kinds = self.kinds_ever_owned & ~self.kingdom.kind(COPPER)
        while index < size:
            card = self.kingdom.first(kinds)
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

    def discard_played(self, spots: list[int]) -> bool:
        """Openly. Whether any of the spots still had its card."""
        seen, top = self.seen_discard, NO_CARD
        copies: i64 = 0
        for card in spots:
            if card != NO_CARD:
                seen[card] = seen[card] + 1
                copies += 1
                top = card
        if copies:
            self.discard_size += copies
            self.discard_top = top
        return copies > 0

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
            card = self.kingdom.first(kinds)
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

    def undiscard(self, card: int, top: int) -> None:
        """Take back a card that was discarded openly, which leaves `top` on the pile."""
        self.seen_discard[card] -= 1
        self.discard_size -= 1
        self.discard_top = top

    def retrieve(self, card: int) -> None:
        """Take a card out of the discard pile in secret. Even its top card would tell which."""
        for kind in self.kingdom.piles:
            if self.seen_discard[kind]:
                self.seen_discard[kind] -= 1
                self.unseen_discard[kind] += 1
        self.unseen_discard[card] -= 1
        self.discard_size -= 1
        self.discard_top = NO_CARD


def empty_player(seat: int, kingdom: Kingdom) -> Player:
    return Player(seat, kingdom, [], no_cards(), no_cards(), no_cards(), no_cards())
