"""Positions of Birdsong, and the parts of its board."""

from collections import Counter

import hoitoi
from hoitoi.games.birdsong.rules.cards import NAMES
from hoitoi.games.birdsong.rules.loading import variant_of
from tests.browser.scripted import Script
from tests.games.birdsong.positions import cards

LEFT_EDGE = {"x": 8, "y": 30}  # the rest of a card may lie under the next
OPENER = "bird*8"
OTHERS = ["bird*4 ten hundred thousand myriad"] * 4


def dealt(hand, *others, players=2, **options):
    """The last seat, which must hold most birds, has opened. So seat 0 is to move."""
    setup = hoitoi.catalog()["birdsong"].set_up(players, None, options)
    hands = [hand, *others, *OTHERS]
    hands[players - 1 :] = [OPENER]
    top = [card for each in hands for card in cards(each)]
    rest = Counter(variant_of(setup).design["deck"]) - Counter(top)
    deck = [NAMES.index(card) for card in [*rest.elements(), *reversed(top)]]
    return Script(setup, deck)


def pick(visitor, hand, move):
    """Leaves just the move's cards picked."""
    wanted = Counter(cards(move))
    held = visitor.page.locator(".birdsong-hand .held")
    picked = held.evaluate_all("cards => cards.map(card => card.ariaPressed === 'true')")
    for place, card in enumerate(hand):
        wanted[card] -= 1
        if picked[place] != (wanted[card] >= 0):
            held.nth(place).click(position=LEFT_EDGE)
