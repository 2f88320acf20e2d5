"""Why a move is not allowed."""

from mypy_extensions import i64

from hoitoi.core.errors import IllegalMove
from hoitoi.games.court.rules.actions import (
    BUY,
    KEEP,
    PASS,
    ROLL,
    buying,
    kind_of,
    named,
    subject_of,
)
from hoitoi.games.court.rules.characters import (
    ASTRONOMER,
    CAST,
    CHARLATAN,
    FOOL,
    MOST_CHARLATANS,
    NAMES,
    QUEEN,
    has,
)
from hoitoi.games.court.rules.dice import faces_of, holds
from hoitoi.games.court.rules.position import BUYING, STARTING, Position
from hoitoi.games.court.rules.powers import USABLE


def refusal(table: Position, action: i64) -> IllegalMove:
    """For an action of the mover's that is known to be illegal."""
    kind = kind_of(action)
    if kind == BUY and subject_of(action) < CAST and action == buying(subject_of(action)):
        return _of_purchase(table, subject_of(action))
    if kind > PASS or kind == BUY or (kind in (ROLL, PASS) and action != kind):
        return table.illegal("not_legal")
    if table.phase == STARTING:
        return table.illegal("roll_first")
    if table.phase == BUYING:
        return table.illegal("must_buy")
    if kind == PASS:
        return table.illegal("dice_active")
    if kind == ROLL:
        return table.illegal("keep_first")
    if kind != KEEP and not has(table.ready(), kind):
        return _of_character(table, kind)
    if not holds(table.active, named(action)):
        return table.illegal("not_active", dice=faces_of(table.active))
    if kind == KEEP:
        return table.illegal("keep_what")
    if kind == ASTRONOMER and not table.kept:
        return table.illegal("nothing_kept")
    return table.illegal("beyond_power", character=NAMES[kind])


def _of_character(table: Position, character: i64) -> IllegalMove:
    if not has(table.owned[table.mover], character):
        return table.illegal("not_owned", character=NAMES[character])
    if has(USABLE, character):
        return table.illegal("used", character=NAMES[character])
    return table.illegal("passive", character=NAMES[character])


def _of_purchase(table: Position, character: i64) -> IllegalMove:
    seat, name = table.mover, NAMES[character]
    if table.showdown:
        return table.illegal("showdown")
    if has(table.open_to(seat), character):
        if table.phase == BUYING:
            return table.illegal("cost", character=name)
        return table.illegal("roll_first" if table.phase == STARTING else "dice_active")
    if character == QUEEN:
        return table.illegal("queen")
    if character == CHARLATAN and table.repeat_fool and has(table.owned[seat], FOOL):
        return table.illegal("most_charlatans", most=MOST_CHARLATANS)
    if character == CHARLATAN and (table.repeat_fool or not table.charlatans[seat]):
        return table.illegal("needs_fool")
    if has(table.owned[seat], character):
        return table.illegal("owned", character=name)
    if character == FOOL:
        return table.illegal("fool_once")
    return table.illegal("sold_out", character=name)
