"""Moves as action ints. Several cards are chosen one move at a time."""

from typing import Final, get_args

from hoitoi.games.dominion.rules.card import MOST_CARDS, NO_CARD, Word

# Moves that name no card. These and purchases come first, as ints up to 256 need no allocating.
PLAY_TREASURES: Final = 0
END: Final = 1
DONE: Final = 2
KEEP: Final = 3
ASIDE: Final = 4
SHOW_HAND: Final = 5
DISCARD_DECK: Final = 6

# A verb plus a card.
BUY: Final = 7
PLAY: Final = BUY + MOST_CARDS
GAIN: Final = BUY + 2 * MOST_CARDS
DISCARD: Final = BUY + 3 * MOST_CARDS
TRASH: Final = BUY + 4 * MOST_CARDS
TOPDECK: Final = BUY + 5 * MOST_CARDS
SHOW: Final = BUY + 6 * MOST_CARDS
SET_ASIDE: Final = BUY + 7 * MOST_CARDS
PASS: Final = BUY + 8 * MOST_CARDS
NAME: Final = BUY + 9 * MOST_CARDS
RESOLVE: Final = BUY + 10 * MOST_CARDS  # its next-turn effect
NO_VERB: Final = -1

CHOOSE: Final = BUY + 11 * MOST_CARDS  # plus a branch's place in `WORDS`
WORDS: Final[list[Word]] = list(get_args(Word))

DEPTH: Final = BUY + 12 * MOST_CARDS  # plus the number of cards that stay above
DEEPEST: Final = 600  # more than all the cards in a game


def verb_of(action: int) -> int:
    return action - card_of(action) if BUY <= action < CHOOSE else NO_VERB


def card_of(action: int) -> int:
    return (action - BUY) % MOST_CARDS if BUY <= action < CHOOSE else NO_CARD
