"""Says what is wrong with an upload in a form that the page can translate."""

from json import JSONDecodeError

from hoitoi.adapters.errors import Flaw, part
from hoitoi.core.errors import BadRecord, Refusal, quote
from hoitoi.core.record import Record
from hoitoi.core.texts import Message
from hoitoi.tables.errors import reason


def refusal_for(error: BadRecord, record: Record | None, steps: int) -> Refusal:
    """`steps` of the `record`, if it could be read, were in order: its set-up and first moves."""
    parts = [each._asdict() for each in _parts(error, record, steps)]
    game = record.setup.game.id if record else "tichu"  # only a log has moves before it is read
    return Refusal(*reason("record", cause=str(error).rstrip("."), parts=parts, game=game))


def _parts(error: BadRecord, record: Record | None, steps: int) -> list[Message]:
    cause = error.__context__
    if isinstance(error, Flaw):
        return list(error.parts)
    if record is not None:
        why = cause.reason if isinstance(cause, Refusal) else part("chance")
        if steps == 0:
            return [part("set_up"), why]
        seat, move, _ = record.moves[steps - 1]
        return [part("move", number=steps, seat=quote(seat), move=quote(move)), why]
    if isinstance(cause, JSONDecodeError):
        return [part("json", line=cause.lineno, column=cause.colno)]
    if isinstance(cause, Refusal):
        return [part("set_up"), cause.reason]
    return [part("newer") if "update hoitoi" in str(error) else part("malformed", cause=str(error))]
