"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Twins, advance, begin_as_recorded
from hoitoi.games.birdsong.rules.cards import (
    BIRD,
    HUNDRED,
    MOON,
    MYRIAD,
    TEN,
    THOUSAND,
    WIND,
    kinds_in,
)
from hoitoi.games.birdsong.rules.position import HAND
from hoitoi.games.birdsong.rules.variant import Variant


def twins(setup: Setup) -> list[Twins]:
    """Seat 0 opens, and seat 1 makes a move that has someone draw."""
    simple = setup.options["mode"] == "simple"
    dancer = [BIRD] * 6 + [TEN] if simple else [BIRD] * 4 + [TEN, WIND, MOON]
    hands = [[*[BIRD] * 7, HUNDRED], [*dancer, THOUSAND]]
    hands += [[*[BIRD] * 5, TEN, HUNDRED, THOUSAND]] * (setup.players - 2)
    snow = [BIRD] if setup.options["spring_snow"] == "own_turn" else []
    dealt = [*(card for hand in hands for card in hand), *snow, TEN]
    rest = kinds_in(Variant(setup.options).deck)
    for card in [*dealt, MYRIAD]:
        rest.remove(card)
    deck = [*dealt, *rest, MYRIAD]  # from the top down

    swallows = "bird*2 " if setup.options["two_swallows"] else ""
    move = "sparrows bird*6" if simple else f"dance {swallows}moon at 0"

    def swapped(one: int, other: int, knowing: list[int]) -> Twins:
        changed = deck.copy()
        changed[one], changed[other] = deck[other], deck[one]
        return Twins(_game(setup, deck, move), _game(setup, changed, move), knowing)

    pairs = [
        swapped(HAND - 1, 2 * HAND - 1, [0, 1]),  # between two hands
        swapped(2 * HAND - 1, -1, [1]),  # between a hand and the deck
        swapped(len(dealt) - 1, -1, [1 if simple else 0]),  # the card that is drawn
        swapped(-2 - rest[::-1].index(THOUSAND), -1, []),  # within the deck
    ]
    if not simple and "four_beauties" not in setup.options["banned"]:
        # Seat 0 passes a bird or its hundred.
        passing = _game(setup, deck, "four_beauties wind moon")
        seat, text, chance = passing.moves[0]
        first, second = [
            passing._replace(moves=[Move(seat, text, [[card], *chance[1:]])]) for card in (0, 6)
        ]
        pairs.append(Twins(first, second, [0, setup.players - 1]))
    return pairs


def _game(setup: Setup, deck: list[int], move: str) -> Record:
    opening = [deck[::-1]]
    step = advance(begin_as_recorded(setup, opening).state, 1, move, seeded(0))
    return Record(setup, opening, [Move(1, step.notation, step.chance)])
