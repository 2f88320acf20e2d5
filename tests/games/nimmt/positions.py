"""Positions laid out by a test."""

import hoitoi
from tests.games.every_game import move


def turn_on(rows, cards, **options):
    """A turn on these rows in which each seat plays its card. A lone card gets harmless company."""
    cards = cards if len(cards) > 1 else [*cards, 104]
    state = hoitoi.new("nimmt", players=len(cards), seed=0, **options)
    state.rows = [[int(card) for card in row.split()] for row in rows.split("/")]
    state.hands = [[card] for card in cards]
    for seat, card in enumerate(cards):
        move(state, seat, f"play {card}")
    return state


def rows(state):
    shown = state.view(None)["rows"]
    return " / ".join(" ".join(str(card) for card in row if card != 104) for row in shown)


def taken(state):
    return state.view(None)["pile_heads"]


def after_a_round(totals, **options):
    """Nobody takes anything in the round's last turn, so these are the totals at its end."""
    state = hoitoi.new("nimmt", players=len(totals), seed=0, **options)
    state.turn, state.totals = 10, totals
    state.rows = [[10], [20], [30], [40]]
    state.hands = [[11 + 10 * seat] for seat in range(len(totals))]
    for seat in range(len(totals)):
        state.apply(seat, state.legal(seat)[0])
    return state
