"""Positions of Birdsong, and the parts of its board."""

from collections import Counter

import hoitoi
from hoitoi.games.birdsong.rules.cards import DECK, NAMES, names_of
from tests.browser.scripted import Script
from tests.games.birdsong.positions import cards

LEFT_EDGE = {"x": 8, "y": 30}  # the rest of a card may lie under the next
OPENER = "bird*8"
OTHERS = ["bird*4 ten hundred thousand myriad"] * 4


def dealt(hand, *others, players=2, **options):
    """The last seat, which must hold most birds, has opened. So seat 0 is to move."""
    hands = [hand, *others, *OTHERS]
    hands[players - 1 :] = [OPENER]
    top = [card for each in hands for card in cards(each)]
    rest = Counter(names_of(DECK)) - Counter(top)
    deck = [NAMES.index(card) for card in [*rest.elements(), *reversed(top)]]
    return Script(hoitoi.catalog()["birdsong"].set_up(players, None, options), deck)


def pick(visitor, hand, move):
    """Leaves just the move's cards picked."""
    wanted = Counter(cards(move))
    held = visitor.page.locator(".birdsong-hand .held")
    picked = held.evaluate_all("cards => cards.map(card => card.ariaPressed === 'true')")
    for place, card in enumerate(hand):
        wanted[card] -= 1
        if picked[place] != (wanted[card] >= 0):
            held.nth(place).click(position=LEFT_EDGE)
