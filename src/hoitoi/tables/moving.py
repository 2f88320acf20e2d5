"""Requests to make a move, or to take one back."""

from hoitoi.core.state import LONGEST_NOTATION, words_of
from hoitoi.tables.entries import Entry, Player, Returned, UndoAnswered, UndoAsked, Undone
from hoitoi.tables.errors import Conflict, reason
from hoitoi.tables.standings import finish_of
from hoitoi.tables.store import Change
from hoitoi.tables.table import Table

MOST_FORCED_MOVES = 10  # that an agreed undo passes over


def person_moves(table: Table, player: Player, wanted: int | None, turn: str, text: str) -> Change:
    """Moving also takes the seat back from a stand-in."""
    seat = table.require_seat(player, wanted, turn)
    words = " ".join(words_of(text)) if len(text) <= LONGEST_NOTATION else text
    if turn.startswith(f"{seat}.") and table.started().has_accepted(turn, words):
        return Change([], table.status)
    change = _move(table, seat, turn, words)
    if table.chairs[seat].bot:
        change.entries.insert(0, Returned(seat))
    return change


def bot_moves(table: Table, seat: int, turn: str, move: str) -> Change:
    if not table.chairs[seat].bot:
        raise Conflict(*reason("stale"))
    return _move(table, seat, turn, move)


def _move(table: Table, seat: int, turn: str, words: str) -> Change:
    _require_current(table, seat, turn)
    entry, after = table.started().try_move(seat, words)
    if after.is_over:
        return Change([entry], "over", finish_of(table, after))
    return Change([entry], "playing")


def undo_freely(
    table: Table, player: Player, wanted: int | None, turn: str, now: float
) -> list[Entry]:
    seat = table.require_seat(player, wanted, turn)
    _require_current(table, seat, turn)
    if (keep := table.free_undo(seat, now)) is None:
        too_late = table.started().freely_undone(seat)
        raise Conflict(*reason("undo_too_late" if too_late else "cannot_undo"))
    return [Undone(seat, keep, free=True)]


def ask_to_undo(table: Table, player: Player, wanted: int | None) -> list[Entry]:
    """Back to the seat's last real choice, if every other person agrees."""
    seat = table.require_seat(player, wanted)
    table.require_status("playing")
    if table.undo_request is not None:
        raise Conflict(*reason("undo_pending"))
    keep = _last_choice(table, seat)
    if seats_to_agree(table, seat, set()):
        return [UndoAsked(seat, keep)]
    return [Undone(seat, keep, free=False)]


def answer_undo(table: Table, player: Player, agreed: bool) -> list[Entry]:
    """Whoever asked can withdraw the request by refusing it."""
    table.require_seat(player, None)
    table.require_status("playing")
    if (request := table.undo_request) is None:
        raise Conflict(*reason("answered"))
    if agreed and not seats_to_agree(table, request.seat, {*request.agreed, player.id}):
        return [Undone(request.seat, request.keep, free=False)]
    return [UndoAnswered(player.id, agreed)]


def seats_to_agree(table: Table, asker: int, agreed: set[str]) -> list[int]:
    """Those who are away are asked too. A device that is passed round answers once."""
    chairs = table.chairs
    asking = chairs.held_by(chairs[asker].player)
    return [
        seat
        for seat, chair in enumerate(chairs)
        if chair.player and chair.player.id not in agreed and seat not in asking
    ]


def _last_choice(table: Table, seat: int) -> int:
    play, prelude = table.started(), table.plan.prelude
    moves, first = play.record.moves, len(prelude.moves) if prelude else 0
    own = [number for number in range(first, len(moves)) if moves[number].seat == seat]
    for number in own[: -MOST_FORCED_MOVES - 2 : -1]:
        if len(play.state_after(number).legal(seat)) > 1:
            return number
    raise Conflict(*reason("cannot_undo"))


def _require_current(table: Table, seat: int, turn: str) -> None:
    table.require_status("playing")
    if turn != table.started().turn(seat):
        raise Conflict(*reason("stale"))
