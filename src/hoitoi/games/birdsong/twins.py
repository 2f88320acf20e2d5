"""Pairs of games that differ only in a secret, for the conformance suite."""

from hoitoi.core.chance import seeded
from hoitoi.core.errors import IllegalMove
from hoitoi.core.game import Setup
from hoitoi.core.record import (
    Move,
    Record,
    Step,
    Twins,
    advance,
    advance_as_recorded,
    begin,
    begin_as_recorded,
)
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
from hoitoi.games.birdsong.rules.loading import variant_of

# Events that show a hidden card to a neighbour, or its points to everyone.
TELLING = {"pass", "out", "finale"}
MOVES = 12


def twins(setup: Setup) -> list[Twins]:
    return _staged(setup) if variant_of(setup).is_owners else _dealt_at_random(setup)


def _dealt_at_random(setup: Setup) -> list[Twins]:
    """For any design: a card in a hand changes places with one near the bottom of the deck."""
    pairs: list[Twins] = []
    size, cards = variant_of(setup).hand_size, len(variant_of(setup).unshuffled)
    for seat in range(setup.players):
        start = begin(setup, seeded(seat))
        shuffle = max(at for at, outcome in enumerate(start.chance) if len(outcome) == cards)
        deck, left = start.chance[shuffle], start.state.view(None)["deck_size"]
        # Birds stay where they are, since they choose the opener.
        swaps = [
            (held, stocked)
            for stocked in range(left)
            for held in range(cards - (seat + 1) * size, cards - seat * size)
            if BIRD != deck[held] != deck[stocked] != BIRD
        ]
        if swaps and _keeps_secrets(start, 0):
            held, stocked = swaps[0]
            opening = [outcome.copy() for outcome in start.chance]
            opening[shuffle][held], opening[shuffle][stocked] = deck[stocked], deck[held]
            moves = _open_to_both(start, begin_as_recorded(setup, opening), stocked + 1)
            games = Record(setup, start.chance, moves), Record(setup, opening, moves)
            pairs.append(Twins(*games, [seat]))
    return pairs


def _open_to_both(one: Step, other: Step, undrawn: int) -> list[Move]:
    """Random moves, for as long as both games allow them and the swapped cards stay unseen."""
    moves: list[Move] = []
    chance = seeded(0)
    while len(moves) < MOVES:
        seat = one.state.first_awaited()
        text = one.state.spell(seat, one.state.random_move(seat, chance))
        one = advance(one.state, seat, text, chance)
        if not _keeps_secrets(one, undrawn):
            break
        try:
            other = advance_as_recorded(other.state, Move(seat, text, one.chance))
        except IllegalMove:
            break
        moves.append(Move(seat, text, one.chance))
    return moves


def _keeps_secrets(step: Step, undrawn: int) -> bool:
    told = {event.id for event in step.events}
    return not told & TELLING and step.state.view(None)["deck_size"] >= undrawn


def _staged(setup: Setup) -> list[Twins]:
    """Seat 0 opens, and seat 1 makes a move that has someone draw."""
    size = variant_of(setup).hand_size
    simple = setup.options["mode"] == "simple"
    dancer = [BIRD] * 6 + [TEN] if simple else [BIRD] * 4 + [TEN, WIND, MOON]
    hands = [[*[BIRD] * 7, HUNDRED], [*dancer, THOUSAND]]
    hands += [[*[BIRD] * 5, TEN, HUNDRED, THOUSAND]] * (setup.players - 2)
    snow = [BIRD] if setup.options["spring_snow"] == "own_turn" else []
    dealt = [*(card for hand in hands for card in hand), *snow, TEN]
    rest = kinds_in(variant_of(setup).deck)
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
        swapped(size - 1, 2 * size - 1, [0, 1]),  # between two hands
        swapped(2 * size - 1, -1, [1]),  # between a hand and the deck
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
