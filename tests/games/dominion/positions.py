"""Positions written as they lie on the table. Decks are listed from the top."""

import hoitoi
from hoitoi.games.dominion.rules.card import CARDS, names
from hoitoi.games.dominion.rules.cards import KINGDOM_CARDS, NUMBERS
from hoitoi.games.dominion.rules.player import empty_player
from tests.games.every_game import move

NAMES = [card.name for card in CARDS]
SHORT = {"c": "copper", "s": "silver", "g": "gold", "e": "estate", "throne": "throne_room"}


def named(text):
    return [SHORT.get(word, word) for word in text.split()]


def cards(text):
    return [NUMBERS[name] for name in named(text)]


def position(*seats, players=2, supply=None, kingdom="", preset=None, edition="both"):
    """Each seat is "hand / deck / discard pile", and the first is to move."""
    players = max(players, len(seats))
    seats = [*seats, *["c c c c c / c c e e e"] * (players - len(seats))]
    used = cards(" ".join([*seats, kingdom, *(supply or {})]).replace("/", " "))
    kingdom = names(sorted(set(used).intersection(KINGDOM_CARDS)))
    colonies = "always" if {"colony", "platinum"}.intersection(names(used)) else "never"
    options = {"edition": edition, "kingdom": kingdom, "colonies": colonies}
    state = hoitoi.new("dominion", players, 0, preset, **options)
    for seat, text in enumerate(seats):
        hand, deck, discard = [*map(cards, text.split("/")), [], []][:3]
        player = state.seats[seat] = empty_player(seat, state.kingdom)
        player.put_under_deck(deck.copy())
        for card in hand:
            player.take_unseen(card)
        for card in discard:
            player.discard_openly(card)
        for card in hand + deck + discard:
            player.own(card, 1)
    for name, left in (supply or {}).items():
        state.supply[NUMBERS[name]] = left
    state.set_supply(state.kingdom, state.supply)
    return state


def play(state, script):
    """Each move is made by the first seat that is waited for."""
    for text in script.split(","):
        seat = state.actors()[0]
        move(state, seat, " ".join(named(text)))
    return state


def hand(state, seat=0):
    return state.view(seat)["hand"]


def discard(state, seat=0):
    return state.view(seat)["discard"]


def deck(state, seat=0):
    return names(state.seats[seat].deck())


def public(state, seat=0):
    return state.view(None)["seats"][seat]


def counters(state):
    view = state.view(None)
    return view["actions"], view["buys"], view["coins"]


def shown(state, key):
    return state.view(None)[key]


def supply(state):
    return shown(state, "supply")
