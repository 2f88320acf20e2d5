"""What a card's definition can say. The definitions are in `sets/`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final, Literal

if TYPE_CHECKING:  # a card acts on a game, and the game asks its cards what they do
    from hoitoi.games.dominion.rules.kingdom import Kingdom
    from hoitoi.games.dominion.rules.player import Player
    from hoitoi.games.dominion.rules.position import Position
    from hoitoi.games.dominion.rules.tasks import Gain

# In a position a card is its number, which is below this.
MOST_CARDS: Final = 256
NO_CARD: Final = -1
COPPER: Final = 0
SILVER: Final = 1
GOLD: Final = 2
ESTATE: Final = 3
DUCHY: Final = 4
PROVINCE: Final = 5
CURSE: Final = 6
PLATINUM: Final = 117
COLONY: Final = 118

# Types, joined by |.
ACTION: Final = 1
TREASURE: Final = 2
VICTORY: Final = 4
CURSE_TYPE: Final = 8
ATTACK: Final = 16
REACTION: Final = 32
DURATION: Final = 64
# A definition names its types in one word, since mypyc warns of any sum in a class body.
ACTION_ATTACK: Final = ACTION | ATTACK
ACTION_DURATION: Final = ACTION | DURATION
ACTION_DURATION_ATTACK: Final = ACTION | DURATION | ATTACK
ACTION_DURATION_REACTION: Final = ACTION | DURATION | REACTION
ACTION_REACTION: Final = ACTION | REACTION
ACTION_REACTION_ATTACK: Final = ACTION | REACTION | ATTACK
ACTION_VICTORY: Final = ACTION | VICTORY
TREASURE_DURATION: Final = TREASURE | DURATION
TREASURE_VICTORY: Final = TREASURE | VICTORY
TYPE_NAMES: Final = ["action", "treasure", "victory", "curse", "attack", "reaction", "duration"]

# The order in which one seat's triggers follow a gain.
TOKENS: Final = 1
TRASHING: Final = 2
MOVING: Final = 3
CURSES: Final = 4
GOLDS: Final = 5
DRAWS: Final = 6
REACTIONS: Final = 7

# Which of these a card defines is found once, so that a game asks only those that have an answer.
PLAYS: Final = 1
HAS_NEXT_TURN: Final = 2
SETS_UP: Final = 4
SCORES: Final = 8
DISCOUNTS: Final = 16
LIMITS_SALE: Final = 32
ADDS_COINS: Final = 64
WATCHES_PLAYS: Final = 128
WATCHES_ATTACKS: Final = 256
WATCHES_TURN_START: Final = 512
WATCHES_TURN_END: Final = 1024
DISCOUNTS_ITSELF: Final = 2048
_HOOKS: Final = {
    "play": PLAYS,
    "next_turn": HAS_NEXT_TURN,
    "set_up": SETS_UP,
    "worth": SCORES,
    "discount": DISCOUNTS,
    "own_discount": DISCOUNTS_ITSELF,
    "is_for_sale": LIMITS_SALE,
    "extra_coins": ADDS_COINS,
    "on_play": WATCHES_PLAYS,
    "on_attack": WATCHES_ATTACKS,
    "on_turn_start": WATCHES_TURN_START,
    "on_turn_end": WATCHES_TURN_END,
}

# The branches of an either/or. A card that asks one says what each brings.
Word = Literal[
    "cards",
    "actions",
    "buys",
    "coins",
    "gain",
    "trash",
    "discard",
    "redraw",
    "aside",
    "take",
]


class Branch:
    """One side of an either/or. If its word names a bonus, it brings `count` of that."""

    def __init__(self, word: Word, count: int = 0) -> None:
        self.word = word
        self.count = count


class Card:
    """It has no state: whatever is unfinished is in the position, as plain data."""

    number = NO_CARD  # permanent, since records hold it
    cost = 0
    types = 0
    points = 0
    edition = "both"  # or, in the base set, "first" or "second"

    # What each run brings, before its text
    cards = 0
    actions = 0
    buys = 0
    coins = 0

    # And what a Duration brings at the start of the next turn
    next_cards = 0
    next_actions = 0
    next_buys = 0
    next_coins = 0

    always_attacks = True  # if not, its text calls `game.attack` where it does
    always_lasts = True  # if not, its text calls `game.until_next_turn` where it does
    order_matters = False  # the mover says when its next-turn effect comes, among the others
    played_singly = False  # `play treasures` leaves it in hand
    blocks_attacks = False  # shown from the hand, it spares its holder
    protects = False  # until its next-turn effect, it spares its owner
    extra_turn_hand = 0  # it brings an extra turn, with a hand of this many
    gain_order = 0  # when its `on_gain` comes

    # For the lobby and the board. No rule of play reads these.
    thins_deck = False  # it trashes its owner's other cards
    often_kept = False  # it may do harm, so nobody is asked why it was not played
    played_first = False  # it needs the other Treasures still in hand
    has_mat = False

    def __init__(self) -> None:
        self.name = re.sub("(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        self.set = type(self).__module__.rpartition(".")[2]
        self.hooks = sum([bit for name, bit in _HOOKS.items() if self._defines(name)])

    def _defines(self, hook: str) -> bool:
        return getattr(type(self), hook) is not getattr(Card, hook)

    # Its text. What one of these sets going happens in the order in which it is written. After a
    # question, a gain or a play, only more gains, `game.attack` and `game.then` may be written.

    def play(self, game: Position, me: Player) -> None:
        pass

    def hit(self, game: Position, victim: Player) -> None:
        """An Attack reaches each victim in turn, after `play`."""

    def offer(self, game: Position, other: Player) -> None:
        """`game.each_other` reaches each other seat in turn."""

    def finish(self, game: Position, me: Player) -> None:
        """Follows an Attack's last victim, or `game.then`."""

    def next_turn(self, game: Position, me: Player, subject: int) -> None:
        """`subject` is what was given to `game.until_next_turn`."""

    # What follows its questions, once the cards have moved. With none chosen, `cards` is empty.

    def discarded(self, game: Position, player: Player, cards: list[int]) -> None:
        pass

    def trashed(self, game: Position, player: Player, cards: list[int]) -> None:
        pass

    def chosen(self, game: Position, player: Player, cards: list[int]) -> None:
        """They were played, shown, set aside or named."""

    def gained(self, game: Position, player: Player, gain: Gain) -> None:
        """Follows that gain's triggers."""

    def gained_nothing(self, game: Position) -> None:
        pass

    def branches(self) -> list[Branch]:
        """For `game.choose`."""
        return []

    def branch(self, game: Position, player: Player, word: Word) -> None:
        """Carries out a branch that is no plain bonus."""

    def fates(self, game: Position, player: Player) -> list[int]:
        """The answers after `game.ask_fate`."""
        return []

    def decided(self, game: Position, player: Player, action: int) -> None:
        pass

    # What holds whenever its pile is in the game.

    def set_up(self, kingdom: Kingdom) -> None:
        pass

    def worth(self, owner: Player) -> int:
        """Points for each copy, beyond the printed ones."""
        return 0

    def discount(self, game: Position, card: int) -> int:
        """What each of its `game.this_turn` effects takes off any card's cost."""
        return 0

    def own_discount(self, game: Position, buying: bool) -> int:
        """What comes off its own cost, in a buy phase or outside one."""
        return 0

    def is_for_sale(self, game: Position) -> bool:
        return True

    # Its triggers, which are asked once a copy has left the supply. Those of a turn's start and end
    # are asked only for a seat that owns one.

    def extra_coins(self, game: Position, card: int) -> int:
        """What it would add to a card that is played now."""
        return 0

    def coins_added(self, game: Position) -> None:
        """It has just done so."""

    def on_play(self, game: Position, player: Player, spot: int) -> None:
        """Any card has just paid, from that place in the player's `in_play`."""

    def on_gain(self, game: Position, player: Player, gain: Gain) -> None:
        """Anyone has gained a card. It is asked for each seat in turn."""

    def on_attack(self, game: Position, player: Player) -> None:
        """Another seat's Attack is about to start."""

    def on_turn_start(self, game: Position, me: Player) -> None:
        """The next-turn effects are done. Its holder may also play it between them."""

    def on_turn_end(self, game: Position, me: Player) -> None:
        """The buy phase is over, and clean-up is next."""

    # The question about a card just gained, which all cards with `gain_order = MOVING` share

    def may_move(self, game: Position, me: Player, gain: Gain) -> bool:
        """As far as everyone knows."""
        return False

    def ways_to_move(self, game: Position, me: Player) -> list[int]:
        """Verbs."""
        return []

    def on_moving(self, game: Position, me: Player) -> None:
        pass


CARDS: Final[list[Card]] = []  # by number. `cards.py` fills it from the sets.
_NO_CARDS: Final = bytearray(MOST_CARDS)


def no_cards() -> bytearray:
    """A count of each kind."""
    return _NO_CARDS[:]


def names(cards: list[int]) -> list[str]:
    return [CARDS[card].name for card in cards]


def name_of(card: int) -> str | None:
    return None if card == NO_CARD else CARDS[card].name


def count(cards: list[int], card: int) -> int:
    # Compiled, this loop is several times quicker than `list.count` or `in`.
    found = 0
    for each in cards:
        if each == card:
            found += 1
    return found


def without(cards: list[int], removed: list[int]) -> list[int]:
    left = cards.copy()
    for card in removed:
        left.remove(card)
    return left
