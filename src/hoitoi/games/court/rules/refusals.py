"""Why a move is not allowed."""

from mypy_extensions import i64

from hoitoi.core.bits import has
from hoitoi.core.errors import IllegalMove
from hoitoi.games.court.rules.actions import (
    BUY,
    END,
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
)
from hoitoi.games.court.rules.dice import faces_of, holds
from hoitoi.games.court.rules.position import BUYING, STARTING, Position
from hoitoi.games.court.rules.powers import USABLE


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    """For an action that is known to be illegal."""
    if seat != position.mover:
        return position.illegal("not_your_turn")
    if action >= END:
        return position.illegal("not_legal")
    kind = kind_of(action)
    if kind == BUY and subject_of(action) < CAST and action == buying(subject_of(action)):
        return _of_purchase(position, subject_of(action))
    if kind > PASS or kind == BUY or (kind in (ROLL, PASS) and action != kind):
        return position.illegal("not_legal")
    if position.phase == STARTING:
        return position.illegal("roll_first")
    if position.phase == BUYING:
        return position.illegal("must_buy")
    if kind == PASS:
        return position.illegal("dice_active")
    if kind == ROLL:
        return position.illegal("keep_first")
    if kind != KEEP and not has(position.ready(), kind):
        return _of_character(position, kind)
    if not holds(position.active, named(action)):
        return position.illegal("not_active", dice=faces_of(position.active))
    if kind == KEEP:
        return position.illegal("keep_what")
    if kind == ASTRONOMER and not position.kept:
        return position.illegal("nothing_kept")
    return position.illegal("beyond_power", character=NAMES[kind])


def _of_character(position: Position, character: i64) -> IllegalMove:
    if not has(position.owned[position.mover], character):
        return position.illegal("not_owned", character=NAMES[character])
    if has(USABLE, character):
        return position.illegal("used", character=NAMES[character])
    return position.illegal("passive", character=NAMES[character])


def _of_purchase(position: Position, character: i64) -> IllegalMove:
    seat, name = position.mover, NAMES[character]
    if position.showdown:
        return position.illegal("showdown")
    if has(position.open_to(seat), character):
        if position.phase == BUYING:
            return position.illegal("cost", character=name)
        return position.illegal("roll_first" if position.phase == STARTING else "dice_active")
    if character == QUEEN:
        return position.illegal("queen")
    if character == CHARLATAN and position.repeat_fool and has(position.owned[seat], FOOL):
        return position.illegal("most_charlatans", most=MOST_CHARLATANS)
    if character == CHARLATAN and (position.repeat_fool or not position.charlatans[seat]):
        return position.illegal("needs_fool")
    if has(position.owned[seat], character):
        return position.illegal("owned", character=name)
    if character == FOOL:
        return position.illegal("fool_once")
    return position.illegal("sold_out", character=name)
