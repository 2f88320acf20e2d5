"""Makes the move that leaves the hand which is easiest to be rid of, and hinders whoever leads."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    FIRST_SET,
    PERCH,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    FLOWER,
    FUNCTION_CARDS,
    MOON,
    NUMBER_CARDS,
    WIND,
    Cards,
    count,
    pips,
    size,
)
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import moon_draws, wind_discards
from hoitoi.games.birdsong.rules.sets import SETS

DECISIVE: Final = 1000.0
# The weights are in birds held. They were tuned against random players.
A_NUMBER_CARD: Final = 3.0  # it cannot leave alone
EACH_PIP: Final = -0.2  # but a high one meets more counts
STRANDED: Final = 1.5  # for each number card that nothing in the hand can carry
ANY_NUMBER_CARD: Final = 0.6
A_FLOWER_HELD: Final = 0.5
A_WIND_HELD: Final = 0.8
A_MOON_HELD: Final = -0.3
ONLY_DANCES_LEFT: Final = -1.3  # no count can stop them
HIGH_COUNT: Final = 0.6  # one that a bird cannot reach stalls its chanter too
HELPING: Final = 3.0  # a wind, by the share of its target's hand that it blows away
HINDERING: Final = -1.6  # a moon, likewise
PERCHING: Final = 2.0
CARDS_BACK: Final = {"four_beauties": 2.0, "sparrows": 4.7}  # sets that refill their dancer's hand


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return best_move(state)


def best_move(position: Position) -> int:
    moves = legal_moves(position)
    best, least = moves[0], 2 * DECISIVE
    if len(moves) > 1:
        for move in moves:
            cost = cost_of(position, position.asked, move)
            if cost < least:
                best, least = move, cost
    return best


def cost_of(position: Position, seat: i64, move: i64) -> float:
    """Lower is better. It reads the seat's own hand, and only the sizes of the others."""
    verb, cards = verb_of(move), cards_of(move)
    cost = burden(position.places[seat].hand - cards)
    if verb == PERCH:
        return cost + PERCHING
    if verb == CHANT and detail_of(move) > 5:
        return cost + HIGH_COUNT
    if verb == DANCE:
        return cost + _cost_of_aim(position, seat, cards & FUNCTION_CARDS, detail_of(move))
    if verb >= FIRST_SET:
        name = SETS[verb - FIRST_SET].name
        if name in CARDS_BACK and not (name == "sparrows" and position.dry):
            return max(cost, 0.0) + CARDS_BACK[name]
    return cost


def _cost_of_aim(position: Position, seat: i64, card: Cards, target: i64) -> float:
    if card == A_WIND:
        blown = wind_discards(position.seasons_of(seat))
        left = position.places[target].size - blown
        return HELPING * float(blown) / float(left) if left > 0 else DECISIVE / 2
    if card == A_MOON and not position.dry:
        return (
            HINDERING
            * float(moon_draws(position.seasons_of(seat)))
            / float(position.places[target].size)
        )
    return 0.0


def burden(hand: Cards) -> float:
    if hand == 0:
        return -DECISIVE
    birds, flowers, numbers = count(hand, BIRD), count(hand, FLOWER), size(hand & NUMBER_CARDS)
    cost = float(birds) + A_FLOWER_HELD * float(flowers)
    cost += A_WIND_HELD * float(count(hand, WIND)) + A_MOON_HELD * float(count(hand, MOON))
    if numbers:
        cost += ANY_NUMBER_CARD + A_NUMBER_CARD * float(numbers) + EACH_PIP * float(pips(hand))
        cost += STRANDED * max(0.0, float(numbers - birds - 2 * flowers))
    elif birds == 0:
        cost += ONLY_DANCES_LEFT
    return cost
