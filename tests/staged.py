"""Short games of 6 nimmt! with a known verdict, for the tests of reviews."""

import hoitoi
from hoitoi.core.record import Move, Record


def nimmt_deck(hands, rows):
    """Short hands are filled up from the cards that are not named."""
    spare = [card for card in range(104, 0, -1) if not any(card in of for of in [*hands, rows])]
    dealt = [
        card for hand in hands for card in [*hand, *(spare.pop() for _ in range(10 - len(hand)))]
    ]
    return [*dealt, *rows, *spare]


def costly_take(other_pick=84):
    """Seat 0 has to take a row, and chooses the 55's seven heads over one."""
    setup = hoitoi.catalog()["nimmt"].set_up(2, None, {"rounds": 1})
    deck = nimmt_deck([[2, 14, 27, 38, 49, 63, 74, 86, 93, 102], [other_pick]], [55, 61, 72, 83])
    moves = [Move(0, "play 2", []), Move(1, f"play {other_pick}", []), Move(0, "take 1", [])]
    return Record(setup, [deck], moves)
