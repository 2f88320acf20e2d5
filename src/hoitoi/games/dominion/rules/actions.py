"""Moves as action ints. Several cards are chosen one move at a time."""

from typing import Final, get_args

from hoitoi.games.dominion.rules.card import MOST_CARDS, NO_CARD, Word

# A verb plus a card.
PLAY: Final = 0
BUY: Final = MOST_CARDS
GAIN: Final = 2 * MOST_CARDS
DISCARD: Final = 3 * MOST_CARDS
TRASH: Final = 4 * MOST_CARDS
TOPDECK: Final = 5 * MOST_CARDS
SHOW: Final = 6 * MOST_CARDS
SET_ASIDE: Final = 7 * MOST_CARDS
PASS: Final = 8 * MOST_CARDS
NAME: Final = 9 * MOST_CARDS
RESOLVE: Final = 10 * MOST_CARDS  # its next-turn effect
NO_VERB: Final = -1

# Moves that name no card.
PLAY_TREASURES: Final = 11 * MOST_CARDS
END: Final = PLAY_TREASURES + 1
DONE: Final = PLAY_TREASURES + 2
KEEP: Final = PLAY_TREASURES + 3
ASIDE: Final = PLAY_TREASURES + 4
SHOW_HAND: Final = PLAY_TREASURES + 5
DISCARD_DECK: Final = PLAY_TREASURES + 6

CHOOSE: Final = 12 * MOST_CARDS  # plus a branch's place in `WORDS`
WORDS: Final[list[Word]] = list(get_args(Word))

DEPTH: Final = 13 * MOST_CARDS  # plus the number of cards that stay above
DEEPEST: Final = 600  # more than all the cards in a game


def verb_of(action: int) -> int:
    return action - action % MOST_CARDS if action < PLAY_TREASURES else NO_VERB


def card_of(action: int) -> int:
    return action % MOST_CARDS if action < PLAY_TREASURES else NO_CARD
