"""The searcher's own play in a playout: a network rates each move from what the seat can see."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.birdsong.bot.heuristic import DECISIVE, cost_of
from hoitoi.games.birdsong.bot.network import Features, Network
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    PERCH,
    SING,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    FLOWER,
    KINDS,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    Cards,
    count,
    size,
)
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import moon_draws, wind_discards

SETS_LEARNT: Final = 6
A_BIRD_COSTS: Final = 0.1  # the network corrects the heuristic, in quarters of a win
HEAVEN_AND_EARTH: Final = FIRST_SET


def is_learnt(table: Position) -> bool:
    """The networks know one table: four seats, with every option that changes play left alone."""
    options, usual = table.setup.options, table.setup.game.presets["house"]
    changed = [name for name in options if options[name] != usual[name] and name != "recite"]
    return table.players == 4 and not changed and not table.sets_in_play >> SETS_LEARNT


def best_by(network: Network, table: Position) -> int:
    moves = legal_moves(table)
    best, most = moves[0], -DECISIVE
    if len(moves) > 1:
        for move in moves:
            worth = worth_of(network, table, move)
            if worth > most:
                best, most = move, worth
    return best


def worth_of(network: Network, table: Position, move: i64) -> float:
    """It only compares the moves of one position."""
    by_heuristic = -A_BIRD_COSTS * cost_of(table, table.asked, move)
    return by_heuristic + network.rate(move_features(table, move).found)


def move_features(table: Position, move: i64) -> Features:
    seat, verb, cards, detail = table.asked, verb_of(move), cards_of(move), detail_of(move)
    facts, left = Features(), table.places[seat].hand - cards
    note_hand(facts, left)

    to_meet, duty = table.count, table.duty
    if verb in (SING, CHANT):
        to_meet, duty = detail, table.variant.duty_after(verb)
    elif verb == HEAVEN_AND_EARTH:
        to_meet, duty = detail, CHANT
    facts.note(min(to_meet, 13) + (0 if duty == SING else 14), 27)
    facts.note(_reach(left) - to_meet + 3, 6)

    wind, moon = verb == DANCE and cards == A_WIND, verb == DANCE and cards == A_MOON
    facts.note(DISCARD + 1 if wind else PERCH if moon else verb, FIRST_SET + SETS_LEARNT - 1)
    facts.note((table.round - 1) % 4 * 4 + (seat - table.opener) % 4, 15)
    facts.note(table.perches, 3)

    seasons, other = table.seasons_of(seat), seat
    fewest: i64 = 9
    for _ in range(i64(3)):
        other = table.after(other)
        place = table.places[other]
        held, how = place.size, i64(1 if place.last_verb == PERCH else 0)
        if wind and other == detail:
            held, how = held - wind_discards(seasons), how + 2
        elif moon and other == detail:
            held, how = held + moon_draws(seasons), how + 4
        facts.note(held, 8)
        facts.note(how, 5)
        fewest = min(fewest, held)
    facts.note(fewest, 6)
    return facts


def note_hand(facts: Features, hand: Cards) -> None:
    facts.note(size(hand), 8)
    facts.note(count(hand, BIRD), 6)
    for kind in range(i64(TEN), i64(KINDS)):
        facts.note(count(hand, kind), 2)
    facts.note(size(hand & NUMBER_CARDS), 4)


def _reach(hand: Cards) -> i64:
    """Roughly the highest phrase in the hand, in no season."""
    first: i64 = 0
    second: i64 = 0
    for kind in range(i64(TEN), i64(MYRIAD + 1)):
        if many := count(hand, kind):
            first, second = kind, kind if many > 1 else first
    if count(hand, FLOWER):
        return 1 + first + second
    return max(min(count(hand, BIRD), 5), 1 + first) if count(hand, BIRD) else 0
