"""Positions written as a table would see them."""

from collections import Counter

import hoitoi
from hoitoi.games.birdsong.rules.cards import kinds_in, named, names_of

GAME = hoitoi.catalog()["birdsong"]
SEASONS = ["spring", "summer", "autumn", "winter"]
FILLER = "bird*3 ten hundred"


def cards(text):
    words = [word.partition("*") for word in text.split()]
    return [name for name, _, times in words for _ in range(int(times or 1))]


def position(*hands, count=1, duty="open", season="spring", limit=8, deck=None, **options):
    """Seat 0 is to move, and opened. Four seats, unless `players` says otherwise.

    `deck` is all that is left to draw, from the top down.
    """
    players = options.pop("players", 4)
    held = [cards(hand) for hand in [*hands, *[FILLER] * (players - len(hands))]]
    state = hoitoi.new("birdsong", players, seed=0, **options)
    rest = Counter(names_of(state.variant.deck))
    rest.subtract(card for hand in [*held, cards(deck or "")] for card in hand)
    assert min(rest.values()) >= 0
    stock = list(rest.elements()) if deck is None else cards(deck)

    view = state.view(0)
    view |= {"opener": 0, "mover": 0, "round": SEASONS.index(season) + 1, "owed": [0] * players}
    view |= {"count": count, "duty": duty, "limit": limit, "hand": held[0]}
    view |= {"hand_sizes": [len(hand) for hand in held]}
    view["gone"] = {name: 0 if deck is None else rest[name] for name in view["gone"]}
    state = GAME.from_view(view, 0)
    for place, hand in zip(state.places, held, strict=True):
        place.hand = named(hand)
    state.deck = [kinds_in(named([name]))[0] for name in reversed(stock)]
    return state


def play(state, *moves):
    """Each move is made by the seat that is asked."""
    for text in moves:
        (seat,) = state.actors()
        state.apply(seat, state.parse(seat, text))
    return state


def reads(state, text):
    """The move that some cards would be."""
    (seat,) = state.actors()
    return state.notation(seat, state.parse(seat, f"play {text}"))


def seen(state, *keys):
    view = state.view(None)
    return tuple(view[key] for key in keys) if keys[1:] else view[keys[0]]
