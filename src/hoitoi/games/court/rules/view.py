"""The view, which is the same for all, and a position rebuilt from it."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypeAlias, TypedDict

from hoitoi.core.bits import set_of
from hoitoi.games.court.rules.characters import (
    CHARLATAN,
    NAMES,
    NUMBERS,
    UNLIMITED,
    Characters,
    Name,
    names_of,
)
from hoitoi.games.court.rules.dice import faces_of, pack
from hoitoi.games.court.rules.forgone import Forgone, forgone
from hoitoi.games.court.rules.position import NOBODY, Position
from hoitoi.games.court.rules.powers import BRINGERS

Phase: TypeAlias = Literal["roll", "dice", "buy"]
PHASES: Final[list[Phase]] = ["roll", "dice", "buy"]


class Mark(TypedDict):
    seat: int
    count: int
    face: int


class Holdings(TypedDict):
    """Where the characters lie, and the dice that they give. The lists are by seat."""

    owned: list[list[Name]]
    first_roll: list[int]
    most_dice: list[int]
    stock: dict[Name, int | None]


class Contest(TypedDict):
    """Who is still to challenge in the showdown, and who can no longer win it."""

    challengers: list[int] | None
    out: list[int]


class View(Holdings, Contest):
    round: int
    starter: int
    last_of_round: int
    mover: int
    phase: Phase
    active: list[int]
    kept: list[int]
    just_kept: list[int]
    may_roll: bool
    used: list[Name]
    unbrought: list[Name]
    for_sale: list[Name]
    affordable: list[Name]
    mark: Mark | None
    forgone: Forgone | None


def observe(position: Position) -> View:
    count, face = position.mark
    return {
        "round": position.round,
        "starter": position.starter,
        "last_of_round": position.last_of_round(),
        "mover": position.mover,
        "phase": PHASES[position.phase],
        "active": faces_of(position.active),
        "kept": faces_of(position.kept),
        "just_kept": faces_of(position.just_kept),
        "may_roll": position.may_roll,
        "used": names_of(position.used),
        "unbrought": names_of(position.ready() & BRINGERS),
        "for_sale": names_of(position.open_to(position.mover)),
        "affordable": names_of(position.affordable()),
        **holdings(position),
        "mark": Mark(seat=position.king, count=count, face=face) if count else None,
        **contest(position),
        "forgone": forgone(position),
    }


def holdings(position: Position) -> Holdings:
    seats = range(position.players)
    stock = zip(NAMES, position.stock, strict=True)
    return Holdings(
        owned=[_cards_of(position, seat) for seat in seats],
        first_roll=[position.first_roll(seat) for seat in seats],
        most_dice=[position.most_dice(seat) for seat in seats],
        stock={name: None if left == UNLIMITED else left for name, left in stock},
    )


def _cards_of(position: Position, seat: int) -> list[Name]:
    names = names_of(position.owned[seat])
    for _ in range(position.charlatans[seat] - 1):
        names.insert(names.index(NAMES[CHARLATAN]), NAMES[CHARLATAN])
    return names


def contest(position: Position) -> Contest:
    if not position.showdown:
        return Contest(challengers=None, out=[])
    still_in = [position.king, *position.challengers]
    out = [seat for seat in range(position.players) if seat not in still_in]
    return Contest(challengers=position.challengers.copy(), out=out)


def restore(position: Position, view: Mapping[str, Any]) -> None:
    position.read_options()
    position.round = view["round"]
    position.starter = view["starter"]
    position.mover = view["mover"]
    position.phase = PHASES.index(view["phase"])
    position.active = pack(view["active"])
    position.kept = pack(view["kept"])
    position.just_kept = pack(view.get("just_kept", []))
    position.may_roll = view["may_roll"]
    position.used = _named(view["used"])
    position.owned = [_named(names) for names in view["owned"]]
    position.charlatans = [names.count(NAMES[CHARLATAN]) for names in view["owned"]]
    stock = view["stock"]
    position.set_stock([UNLIMITED if stock[name] is None else stock[name] for name in NAMES])
    mark = view["mark"]
    position.king = mark["seat"] if mark else NOBODY
    position.mark = (mark["count"], mark["face"]) if mark else (0, 0)
    position.showdown = view["challengers"] is not None
    position.challengers = list(view["challengers"] or [])


def _named(names: list[str]) -> Characters:
    return set_of([NUMBERS[name] for name in names])
