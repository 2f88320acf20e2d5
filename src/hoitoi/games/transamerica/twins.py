"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, begin

TRACKS = 6  # too few to join any five cities


def twins(setup: Setup) -> list[Twins]:
    # The markers and the first tracks, short of the round's end, when all hands are shown.
    step = begin(setup, seeded(1))
    decks, moves = step.chance, []
    for _ in range(setup.players + min(TRACKS, (setup.options["tracks"] or TRACKS) - 1)):
        seat = step.state.actors()[0]
        text = step.state.notation(seat, step.state.legal(seat)[0])
        step = advance(step.state, seat, text, seeded(1))
        moves.append(Move(seat, text, []))

    # Seat 1's cities change places with seat 0's, or with undealt ones.
    pairs = []
    for place, knowing in [(0, [0, 1]), (-1, [1])]:
        others = [deck.copy() for deck in decks]
        for deck in others:
            deck[1], deck[place] = deck[place], deck[1]
        pairs.append(Twins(Record(setup, decks, moves), Record(setup, others, moves), knowing))
    return pairs
