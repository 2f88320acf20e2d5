"""A position and its plans as the network reads them.

With the dice, a plan is an aim, which `tactics.py` follows until the next roll.
"""

from typing import Any, ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.bits import has, members, size_of
from hoitoi.core.bot import clockwise_after
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.state import State
from hoitoi.games.court.bot.aims import LIKE_DICE, SHAPES, aim_of, is_roll, move_of, with_aim
from hoitoi.games.court.bot.promise import (
    BOUGHT_BY,
    LOWEST_MARK,
    can_succeed,
    chance_of_shape,
    face_promise,
    odds_of_face,
)
from hoitoi.games.court.bot.tactics import next_move
from hoitoi.games.court.bot.turn_dice import TurnDice
from hoitoi.games.court.rules.actions import (
    BUY,
    KEEP,
    PASS,
    ROLL,
    buying,
    kind_of,
    naming,
    subject_of,
)
from hoitoi.games.court.rules.characters import CAST, KING, QUEEN, Characters, costs_met
from hoitoi.games.court.rules.dice import rank, showing, size
from hoitoi.games.court.rules.position import BUYING, NOBODY, ROLLING, STARTING, Position

LESSONS: Final[list[dict[str, Any]]] = [
    {"players": players, "preset": preset}
    for players in [2, 3, 4, 4, 4, 5]
    for preset in ["house", "house", "published"]
]

SURE: Final = 20  # chances are in twentieths
LEAST_CHANCE: Final = 0.03  # of a shape that is worth a thought
MOST_FACES: Final = 3
MARKS: Final = 4  # from the lowest that would take the King
PATIENCE: Final = 30  # rounds, after which even a seat that is behind buys the King


class CourtFeatures(Features):
    version: ClassVar[int] = 1

    def choices(self, state: State, seat: int) -> list[int]:
        position = cast(Position, state)
        if position.phase == STARTING:
            return [ROLL]
        if position.phase == BUYING:
            if position.round > PATIENCE and has(position.affordable(), KING):
                return [int(buying(KING))]
            return state.moves(seat)  # with the pass, so that it learns to rate every result
        turn = TurnDice(position)
        if position.showdown and not can_succeed(turn, position.to_succeed(seat)):
            return [int(naming(KEEP, position.active))]
        return [with_aim(next_move(turn, aim), aim) for aim in _aims(position, turn)]

    def move_of(self, choice: int) -> int:
        return move_of(choice)

    def make(self, state: State, seat: int, choice: int) -> None:
        position, move, aim = cast(Position, state), move_of(choice), aim_of(choice)
        position.perform(seat, move)
        while aim and position.phase == ROLLING and not is_roll(move):
            move = next_move(TurnDice(position), aim)
            position.perform(seat, move)

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        turn, for_sale = TurnDice(game), game.open_to(seat)
        _write_seats(position, game, seat)
        _write_turn(position, game, turn, for_sale)
        for choice in choices:
            move, aim = move_of(choice), aim_of(choice)
            moves.flag(kind_of(move) == BUY)
            moves.flag(is_roll(move))
            if kind_of(move) == BUY:
                _write_character(moves, subject_of(move), SURE)
            elif move == PASS:
                _write_character(moves, 0, 0)
            elif aim < LIKE_DICE:
                _write_character(moves, aim, int(SURE * chance_of_shape(turn, aim)))
            else:
                _write_face(moves, game, turn, aim - LIKE_DICE)


def _aims(position: Position, turn: TurnDice) -> list[int]:
    """The likeliest few faces, and each shape for sale that may yet be made."""
    if position.showdown:
        mark = position.to_succeed(position.mover)
        rated = [(face_promise(turn, face, mark), face) for face in range(1, 7)]
    else:
        dice = turn.kept + turn.kept + turn.active + turn.unbrought()
        rated = [(float(showing(dice, face)), face) for face in range(1, 7)]
    rated.sort(reverse=True)
    best = rated[0][0]
    aims = [LIKE_DICE + face for promise, face in rated[:MOST_FACES] if promise >= best - 1]
    shapes = members(position.open_to(position.mover) & SHAPES)
    return aims + [shape for shape in shapes if chance_of_shape(turn, shape) > LEAST_CHANCE]


def _write_seats(out: Inputs, position: Position, seat: int) -> None:
    players = position.players
    dice = [int(position.most_dice(each)) for each in range(players)]
    rivals = clockwise_after(seat, players)
    out.members(CAST, position.owned[seat])
    out.one(10, dice[seat] - 3)
    out.amount(dice[seat])
    out.field(CAST)
    for rival in rivals:
        for character in members(position.owned[rival]):
            out.add(character, 1)
    rivals.sort(key=lambda rival: -dice[rival])
    for place in range(3):
        is_there = place < len(rivals)
        out.amount(dice[rivals[place]] if is_there else 0)
        out.amount(size_of(position.owned[rivals[place]]) if is_there else 0)
        out.one(7, max(0, dice[seat] - dice[rivals[place]] + 3) if is_there else -1)
    out.one(4, players - 2)
    out.one(5, (position.last_of_round() - seat) % players)
    out.amount(min(position.round, 12))
    out.flag(position.elimination)
    out.flag(position.showdown)
    out.amount(len(position.challengers))

    count, face = position.mark if position.king != NOBODY else rank(position.kept)
    out.one(4, -1 if position.king == NOBODY else (seat - position.king) % players)
    out.one(5, count - LOWEST_MARK)
    out.amount(face if count >= LOWEST_MARK else 0)
    out.one(7, max(0, dice[seat] - count + 2) if count >= LOWEST_MARK else -1)


def _write_turn(out: Inputs, position: Position, turn: TurnDice, for_sale: Characters) -> None:
    """With whom the dice would buy as they lie, and what is safe already."""
    out.flag(position.phase == BUYING)
    out.members(CAST, for_sale)
    out.members(CAST, for_sale & costs_met(turn.kept + turn.active))
    out.members(CAST, for_sale & costs_met(turn.kept))
    out.members(QUEEN + 1, turn.ready)
    out.one(8, size(turn.active))
    out.amount(size(turn.kept))
    out.one(8, rank(turn.kept + turn.active)[0] - 1)
    out.flag(turn.may_roll)


def _write_character(out: Inputs, character: i64, chance: i64) -> None:
    out.field(CAST)
    out.add(character, chance)
    out.amount(chance)
    out.field(2 * MARKS + 3)


def _write_face(out: Inputs, position: Position, turn: TurnDice, face: i64) -> None:
    """The chance of each character for like dice being the best to be had, and of each mark."""
    odds, for_sale = odds_of_face(turn, face), position.open_to(position.mover)
    lowest: i64 = LOWEST_MARK
    if position.showdown:
        lowest = position.to_succeed(position.mover).needed(face)
    marks = [1.0 if n <= odds.have else odds.chance(n) for n in range(lowest, lowest + MARKS)]
    better = marks[0] if has(for_sale, KING) else 0.0
    out.field(CAST)
    out.add(KING, int(SURE * better))
    for count in range(LOWEST_MARK - 1, 1, -1):
        if has(for_sale, BOUGHT_BY[count]):
            chance = 1.0 if count <= odds.have else odds.chance(count)
            out.add(BOUGHT_BY[count], int(SURE * (chance - better) + 0.5))
            better = chance
    out.amount(int(SURE * better))
    for chance in marks:
        out.amount(int(5 * SURE * chance))
    for chance in marks:
        out.amount(int(SURE * chance * float(face)))
    out.amount(face)
    out.amount(odds.have)
    out.amount(lowest - LOWEST_MARK)
