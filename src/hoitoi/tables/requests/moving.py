"""Requests to make a move, or to take one back."""

from hoitoi.core.state import LONGEST_NOTATION, words_of
from hoitoi.tables.errors import Conflict, reason
from hoitoi.tables.log.entries import Entry, Player, Returned, UndoAnswered, UndoAsked, Undone
from hoitoi.tables.log.standings import finish_of
from hoitoi.tables.log.table import Table, UndoRequest
from hoitoi.tables.store import Change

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
    entry, after = table.started().try_move(seat, words, table.next_deal())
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
    """Back to the seat's last real choice, if every other person who is playing agrees."""
    seat = table.require_seat(player, wanted)
    table.require_status("playing")
    if table.sealed:
        raise Conflict(*reason("sealed_undo"))
    if yet_to_agree(table):
        raise Conflict(*reason("undo_pending"))
    keep = _last_choice(table, seat)
    if keep <= table.undone_to and _others_are_stood_in_for(table, seat):
        # Or one could let a stand-in play a hand out, and then wind the game back.
        raise Conflict(*reason("undo_once"))
    back: list[Entry] = [Returned(seat)] if table.chairs[seat].bot else []
    if _asked(table, UndoRequest(seat, keep)):
        return [*back, UndoAsked(seat, keep)]
    return [*back, Undone(seat, keep, free=False)]


def answer_undo(
    table: Table, player: Player, agreed: bool, wanted: int | None = None
) -> list[Entry]:
    """Each person on a device agrees for themselves. Whoever asked withdraws by refusing."""
    table.require_seat(player, wanted)
    table.require_status("playing")
    if not (awaited := yet_to_agree(table)):
        raise Conflict(*reason("answered"))
    if not agreed:
        return [UndoAnswered(player.id, agreed=False)]
    own = table.chairs.held_by(player) if wanted is None else [wanted]
    if (seat := next((each for each in own if each in awaited), None)) is None:
        return []
    seats = table.chairs.of_one_person(seat)
    return _undo_if_only(table, seats) or [UndoAnswered(player.id, agreed=True, seats=seats)]


def undo_without(table: Table, seats: list[int]) -> list[Entry]:
    """What follows when bots take these seats: a request that waited for them alone is granted."""
    request = table.undo_request
    return _undo_if_only(table, seats) if request and request.seat not in seats else []


def yet_to_agree(table: Table) -> list[int]:
    """The seats that a request to undo waits for. With none, there is no request."""
    request = table.undo_request
    if request is None or table.status != "playing" or table.chairs[request.seat].bot:
        return []
    return _asked(table, request)


def _asked(table: Table, request: UndoRequest) -> list[int]:
    """Someone who is away is asked too, until a bot stands in for them."""
    settled = {*table.chairs.of_one_person(request.seat), *request.agreed}
    return [seat for seat in table.chairs.people() if seat not in settled]


def _others_are_stood_in_for(table: Table, seat: int) -> bool:
    own = table.chairs.of_one_person(seat)
    return any(chair.player and chair.bot for at, chair in enumerate(table.chairs) if at not in own)


def _undo_if_only(table: Table, seats: list[int]) -> list[Entry]:
    request, awaited = table.undo_request, yet_to_agree(table)
    if request and awaited and set(awaited) <= set(seats):
        return [Undone(request.seat, request.keep, free=False)]
    return []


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
