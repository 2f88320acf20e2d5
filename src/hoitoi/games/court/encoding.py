"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.state import State
from hoitoi.encoding.actions import DONE, Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.court.rules.actions import BUY, KEEP, kind_of, named, new_faces, subject_of
from hoitoi.games.court.rules.characters import CAST, NAMES, UNLIMITED
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, showing, size
from hoitoi.games.court.rules.notation import VERBS
from hoitoi.games.court.rules.position import Position

ACTIONS: Final = [
    *(DONE, "roll", "pass"),
    *each_with("keep die to", range(1, 7)),
    *[name for name in NAMES if name not in ("charlatan", "farmer", "general", "king")],
    *each_with("buy", [name for name in NAMES if name != "queen"]),
]
# Plus a face.
KEEPING: Final = 2
A_DIE: Final = 8
TO: Final = 14


def _numbers(names: list[str]) -> list[int]:
    return [ACTIONS.index(name) if name in ACTIONS else NONE for name in names]


OF_KIND: Final = _numbers(VERBS)
BUYING: Final = _numbers(each_with("buy", NAMES))


@final
class CourtEncoding(Encoding):
    actions: ClassVar[list[str]] = ACTIONS
    longest_move: ClassVar[int] = MOST_DICE + 2
    open_dice: ClassVar[bool] = True

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        kind, old = kind_of(move), named(move)
        if kind == KEEP:
            return _die_at(old, step, KEEPING)
        if step == 0:
            return BUYING[subject_of(move)] if kind == BUY else OF_KIND[kind]
        if kind == BUY:
            return 0
        if step <= size(old):
            return _die_at(old, step - 1, A_DIE)
        return _die_at(new_faces(move), step - 1 - size(old), TO if old else A_DIE)

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position, players = cast(Position, state), out.players
        out.one("phase", 3, position.phase)
        out.one_seat("mover", position.mover)
        out.one_seat("starter", position.starter)
        _dice(out, "active", position.active)
        _dice(out, "kept", position.kept)
        out.flag("may_roll", position.may_roll)
        out.members("used", CAST, position.used)
        out.members("for_sale", CAST, position.open_to(position.mover))
        out.members("affordable", CAST, position.affordable())
        out.field("stock", CAST)
        for character, left in enumerate(position.stock):
            out.put(character, 5 if left == UNLIMITED else left, 5)
        out.table("owned", players, CAST)
        for other in range(players):
            out.mark_each(position.owned[other], out.place_of(other) * CAST)
        out.by_seat("first_roll", [position.first_roll(other) for other in range(players)], 10)
        out.by_seat("most_dice", [position.most_dice(other) for other in range(players)], 10)
        count, face = position.mark
        out.one_seat("king", position.king if count else NONE)
        out.field("mark", 6)
        out.put(face - 1, count, 5)
        out.flag("showdown", position.showdown)
        out.some_seats("challengers", position.challengers if position.showdown else [])


def _die_at(dice: Dice, index: i64, first: i64) -> i64:
    """The action for a die, counting from the lowest; `done` after the last."""
    face: i64 = 1
    while dice:
        index -= dice & 63
        if index < 0:
            return first + face
        dice, face = dice >> 6, face + 1
    return 0


def _dice(out: Observation, name: str, dice: Dice) -> None:
    out.field(name, 6)
    for face in range(i64(1), i64(7)):
        out.put(face - 1, showing(dice, face), 5)
