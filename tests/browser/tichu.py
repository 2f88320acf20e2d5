"""Positions of Tichu for a browser, and how to reach its cards."""

from hoitoi.games.tichu.rules.cards import NAMES
from tests.browser.prepared import record_of
from tests.games.tichu.stacked_server import HANDS, gifts_of, stacked_deck

# Seat 0 leads, with two bombs and the Phoenix. Seat 1 has a bomb that lies between those two.
BOMBS = [
    "2g 3s 4b 5g 5s 5b 5r 6r kg ks kb kr mahjong phoenix",
    "2s 3b 4r 6g 7s 8b 9g 9s 9b 9r 10g js qb ar",
    "2b 3r 4g 6s 7b 7g 8r 8s 10s 10b jb qr ag dog",
    "2r 3g 4s 6b 7r 8g 10r jg jr qg qs as ab dragon",
]
NO_GRAND = ["grand no"] * 4


def dealt(*moves, hands=HANDS):
    assert sorted(" ".join(hands).split()) == sorted(NAMES)
    return record_of("tichu", 4, stacked_deck(hands), moves)


def exchanged(*moves, hands=HANDS):
    gifts = [" ".join(["give", *gifts_of(seat, hands)]) for seat in range(4)]
    return dealt(*NO_GRAND, *gifts, *moves, hands=hands)


def card(visitor, name):
    return visitor.page.locator(f'.held:has([data-card="{name}"])')


def tap(visitor, *names):
    for name in names:
        card(visitor, name).click(position={"x": 12, "y": 25})


def hand(visitor, which=""):
    names = "cards => cards.map(each => each.dataset.card)"
    return visitor.page.locator(f".held{which} [data-card]").evaluate_all(names)


def picked(visitor):
    return hand(visitor, "[aria-pressed=true]")
