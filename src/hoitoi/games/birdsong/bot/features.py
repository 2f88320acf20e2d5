"""A position and its moves as the network reads them. Seats count from the one that decides."""

from math import sqrt
from typing import Any, ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.features import Features
from hoitoi.core.guide import share_of_win
from hoitoi.core.inputs import Inputs
from hoitoi.core.logistic import chance_of_winning
from hoitoi.core.state import State
from hoitoi.games.birdsong.bot.heuristic import DECISIVE, cost_of
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    FIRST_SET,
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
    FUNCTION_CARDS,
    KINDS,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    Cards,
    count,
    size,
)
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import Weather

LESSONS: Final[list[dict[str, Any]]] = [
    *[{"players": players} for players in [2, 3, 3, *[4] * 14, 5, 6]],
    *[{"players": players, "preset": "proposed"} for players in [2, 3, 4, 4, 4, 5]],
    *[{"mode": mode} for mode in ["simple", "basic", "regular"]],
    *[{"phrase": phrase} for phrase in ["single", "per_play", "per_unit"]],
    {"perch": "any_time"},
    {"medley": True},
]

MOST_CHOICES: Final = 16
MOST_RANKED: Final = 1000  # of a hoarder's moves, which can be over 100,000
VERBS: Final = FIRST_SET + 7  # any later set is read as the last
SPREAD: Final = 3.0  # the lead in cards that makes a seat e times as likely to win
HEAVEN_AND_EARTH: Final = FIRST_SET


class BirdsongFeatures(Features):
    version: ClassVar[int] = 1

    def rounds_played(self, state: State) -> int:
        return int(cast(Position, state).deal) - 1

    def outcome(self, state: State, seat: int) -> float:
        """Within a deal, where a playout was cut short, it goes by the sizes of the hands."""
        position = cast(Position, state)
        if position.is_over:
            return share_of_win(position, seat)
        spread = SPREAD * sqrt(float(position.variant.deals - position.deal + 1))
        standings = position.scores() if position.turns else position.totals()
        return chance_of_winning([float(each) for each in standings], seat, spread)

    def choices(self, state: State, seat: int) -> list[int]:
        """The heuristic's favourites, from its best; or only a move that wins."""
        position, moves = cast(Position, state), state.moves(seat)
        if len(moves) == 1:
            return moves
        if len(moves) > MOST_RANKED:
            moves = sorted(moves, key=_cards_shed)[-MOST_RANKED:]
        ranked = sorted([(cost_of(position, seat, move), move) for move in moves])
        least, best = ranked[0]
        if least < -DECISIVE / 4 and cards_of(best) == position.places[seat].hand:
            return [best]
        return [move for _, move in ranked[:MOST_CHOICES]]

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        _write_hand(position, game.places[seat].hand, game.weather_of(seat))
        _write_table(position, game, seat)
        _write_rivals(position, game, seat)
        _write_rules(position, game)
        costs = [cost_of(game, seat, move) for move in choices]
        least = min(costs)
        for move, cost in zip(choices, costs, strict=True):
            moves.flag(cost == least)
            moves.amount(int(4.0 * min(cost - least, 12.0)))
            moves.flag(cost > DECISIVE / 4)
            _write_move(moves, game, seat, move)


def _cards_shed(move: int) -> int:
    return size(cards_of(move))


def _write_hand(out: Inputs, hand: Cards, weather: Weather) -> None:
    out.one(14, size(hand))
    out.amount(size(hand))
    out.one(8, count(hand, BIRD))
    out.amount(count(hand, BIRD))
    for kind in range(i64(TEN), i64(KINDS)):
        out.one(3, count(hand, kind) - 1)
    numbers = size(hand & NUMBER_CARDS)
    room = count(hand, BIRD) * weather.bird_carries + count(hand, FLOWER) * weather.flower_carries
    out.one(6, numbers)
    out.signed(room - numbers)
    out.one(12, _reach(hand))
    out.flag(hand & ~FUNCTION_CARDS == 0)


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


def _write_count(out: Inputs, to_meet: i64, duty: i64) -> None:
    out.one(14, to_meet)
    out.amount(to_meet if duty == SING else 0)
    out.amount(0 if duty == SING else to_meet)
    out.members(2, duty)


def _write_table(out: Inputs, position: Position, seat: i64) -> None:
    place, players = position.places[seat], i64(position.players)
    _write_count(out, position.count, position.duty)
    out.members(4, position.seasons_of(seat))
    out.one(6, position.round - 1)
    out.one(6, players - 1 - (position.mover - position.opener) % players)  # turns to a new season
    out.one(6, (seat - position.mover) % players)
    out.one(4, position.perches)
    out.one(3, place.owed)
    out.flag(position.has_moved)
    out.flag(position.dry)
    out.amount(position.deck_size)
    out.amount(position.limit)
    out.one(5, position.limit - place.size)
    unseen = position.variant.deck - position.gone - place.hand
    for kind in range(i64(KINDS)):
        out.amount(count(unseen, kind))


def _write_rivals(out: Inputs, position: Position, seat: i64) -> None:
    """The next two and the one before, and then the nearest of all to going out."""
    following, fewest = position.after(seat), i64(255)
    for other in (following, position.after(following), position.before(seat)):
        place = position.places[other]
        out.one(13, -1 if other == seat else place.size - 1)
        out.amount(0 if other == seat else place.size)
        out.one(FIRST_SET + 1, -1 if other == seat else place.last_verb)
        out.flag(other == position.opener)
    for other in range(i64(position.players)):
        if other != seat:
            fewest = min(fewest, position.places[other].size)
    out.one(8, fewest - 1)
    out.signed(position.places[seat].size - fewest)


def _write_rules(out: Inputs, position: Position) -> None:
    variant, plain = position.variant, position.variant.weather[0]
    out.one(5, position.players - 2)
    for is_so in (variant.duty, variant.hand_limit, variant.restart, variant.perch_any_time):
        out.flag(is_so)
    out.flag(variant.has_large_hands)
    out.flag(variant.swallows != 0)
    out.amount(variant.cards_kept)
    out.one(6, variant.room(2, 0, plain) + 1)


def _write_move(out: Inputs, position: Position, seat: i64, move: i64) -> None:
    verb, cards, detail = verb_of(move), cards_of(move), detail_of(move)
    left, weather = position.places[seat].hand - cards, position.weather_of(seat)
    out.one(VERBS, verb)
    for kind in range(i64(KINDS)):
        out.amount(count(cards, kind))
    _write_hand(out, left, weather)

    to_meet, duty = position.count, position.duty
    if verb in (SING, CHANT):
        to_meet, duty = detail, position.variant.duty_after(verb)
    elif verb == HEAVEN_AND_EARTH:
        to_meet, duty = detail, CHANT
    _write_count(out, to_meet, duty)
    out.one(7, max(0, _reach(left) - to_meet + 3))

    card = cards & FUNCTION_CARDS if verb == DANCE else 0
    is_aimed = card in (A_WIND, A_MOON) and detail < position.players
    change = -weather.wind_discards if card == A_WIND else weather.moon_draws
    out.one(5, (detail - seat) % position.players - 1 if is_aimed else -1)
    out.one(10, max(0, position.places[detail].size + change) if is_aimed else -1)
    out.amount(position.places[detail].size if is_aimed else 0)
