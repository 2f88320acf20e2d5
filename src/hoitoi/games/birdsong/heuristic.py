"""Makes the move that leaves the hand which is easiest to be rid of, and hinders whoever leads."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.birdsong.actions import (
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    PERCH,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    FLOWER,
    FUNCTION_CARDS,
    MOON,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    WIND,
    Cards,
    count,
    size,
)
from hoitoi.games.birdsong.legal import legal_moves
from hoitoi.games.birdsong.position import Position
from hoitoi.games.birdsong.seasons import moon_draws, wind_discards
from hoitoi.games.birdsong.sets import A_COUNT, SETS

DECISIVE: Final = 1000.0
W: Final = [
    1.0,
    1.0,
    0.0,
    0.5,
    1.0,
    1.0,
    0.5,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
    1.0,
    1.0,
    0.0,
    0.0,
    0.0,
    3.0,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
    0.0,
]


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        moves = legal_moves(state)
        best, least = moves[0], 2 * DECISIVE
        if len(moves) > 1:
            for move in moves:
                cost = cost_of(state, seat, move)
                if cost < least:
                    best, least = move, cost
        return best


def cost_of(table: Position, seat: i64, move: i64) -> float:
    verb, left = verb_of(move), table.hands[seat] - cards_of(move)
    cost = burden(left)
    if verb == PERCH:
        return cost + 2.0
    if verb == DISCARD:
        return cost
    if verb >= FIRST_SET:
        special = SETS[verb - FIRST_SET]
        if left == 0 and special.name in ("sparrows", "four_beauties"):
            cost = 2.0
        cost += W[15 + min(verb - FIRST_SET, 4)]
        if special.names == A_COUNT:
            cost += W[20] * float(detail_of(move))
        return cost
    if verb == DANCE:
        card, seasons = cards_of(move) & FUNCTION_CARDS, table.seasons_of(seat)
        if card == A_WIND:
            held = size(table.hands[detail_of(move)]) - wind_discards(seasons)
            cost += (
                W[12] * float(wind_discards(seasons)) / float(held) if held > 0 else DECISIVE / 2
            )
        elif card == A_MOON and not table.dry:
            cost -= W[13] * float(moon_draws(seasons)) / float(size(table.hands[detail_of(move)]))
        return cost
    if verb == CHANT:
        worth = detail_of(move)
        cost += W[10] * float(min(worth, 7)) + W[14]
        if worth > 5:
            cost += W[11]
        if size(table.hands[table.after(seat)]) <= 3:
            cost += W[21] * float(min(worth, 7))
    return cost


def burden(hand: Cards) -> float:
    if hand == 0:
        return -DECISIVE
    birds, flowers, numbers = count(hand, BIRD), count(hand, FLOWER), size(hand & NUMBER_CARDS)
    pips: i64 = 0
    kinds: i64 = 0
    for kind in range(i64(TEN), i64(MYRIAD + 1)):
        pips += kind * count(hand, kind)
        kinds += 1 if count(hand, kind) else 0
    stranded = max(0, int(numbers - birds - 2 * flowers))
    cost = W[0] * float(birds) + W[1] * float(numbers) + W[2] * float(pips) + W[3] * float(flowers)
    cost += (
        W[4] * float(count(hand, WIND)) + W[5] * float(count(hand, MOON)) + W[6] * float(stranded)
    )
    cost += W[7] * float(kinds) + (W[8] if birds else 0.0) + (W[9] if numbers else 0.0)
    if birds + numbers == 0:
        cost += W[22]
    cost += W[23] * float(max(0, int(birds - numbers)))
    return cost
