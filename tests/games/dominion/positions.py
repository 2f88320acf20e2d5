"""Positions written as they lie on the table. Decks are listed from the top."""

import hoitoi
from hoitoi.games.dominion.rules.cards import NUMBERS, is_basic, names
from hoitoi.games.dominion.rules.player import empty_player
from tests.games.every_game import move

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
    kingdom = names(sorted({card for card in used if not is_basic(card)}))
    state = hoitoi.new("dominion", players, 0, preset, edition=edition, kingdom=kingdom)
    for seat, text in enumerate(seats):
        hand, deck, discard = [*map(cards, text.split("/")), [], []][:3]
        player = state.seats[seat] = empty_player(seat)
        player.put_under_deck(deck.copy())
        for card in hand:
            player.take_unseen(card)
        for card in discard:
            player.discard_openly(card)
        for card in hand + deck + discard:
            player.own(card, 1)
    for name, left in (supply or {}).items():
        state.supply[NUMBERS[name]] = left
    state.set_supply(state.piles, state.supply)
    return state


def play(state, script):
    """Each move is made by the seat that is waited for."""
    for text in script.split(","):
        (seat,) = state.actors()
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
