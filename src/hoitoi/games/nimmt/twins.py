"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, begin
from hoitoi.games.nimmt.rules.cards import HAND
from hoitoi.games.nimmt.rules.rows import ROWS


def twins(setup: Setup) -> list[Twins]:
    # Seat 0 commits one card or another.
    step = begin(setup, seeded(1))
    opening, drafted = step.chance, []
    while (seats := step.state.actors()) != list(range(setup.players)):
        offer = step.state.notation(seats[0], step.state.legal(seats[0])[0])
        step = advance(step.state, seats[0], offer, seeded(1))
        drafted.append(Move(seats[0], offer, []))
    first, second = [
        Record(setup, opening, [*drafted, Move(0, f"play {card}", [])])
        for card in step.state.view(0)["hand"][:2]
    ]
    pairs = [Twins(first, second, [0])]
    if setup.options["draft"]:
        return pairs

    # A card that stays in seat 1's hand changes places with seat 0's, or with an unused one.
    deck = opening[0]
    turn = [Move(seat, f"play {deck[seat * HAND]}", []) for seat in range(setup.players)]
    swaps = [(1, [0, 1])]
    if len(deck) > HAND * setup.players + ROWS:
        swaps.append((len(deck) - 1, [1]))
    for place, knowing in swaps:
        other = deck.copy()
        other[HAND + 1], other[place] = other[place], other[HAND + 1]
        pairs.append(Twins(Record(setup, [deck], turn), Record(setup, [other], turn), knowing))
    return pairs
