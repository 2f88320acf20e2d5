"""Checks a game that someone has sent. It is a job for the executor, however long that takes."""

from random import SystemRandom
from typing import Any, NamedTuple

from hoitoi._decoding import NotText
from hoitoi.adapters.errors import Caveat, NotAGame, part
from hoitoi.core.errors import BadRecord, Refusal, quote
from hoitoi.core.record import replay
from hoitoi.tables.errors import reason
from hoitoi.tables.limits import LONGEST_GAME
from hoitoi.tables.log.entries import Prelude
from hoitoi.tables.opening.planning import prelude_of
from hoitoi.tables.opening.reshuffling import reshuffled


class Upload(NamedTuple):
    setup: dict[str, Any]
    prelude: Prelude
    is_over: bool
    names: list[str]
    warnings: list[Caveat]


def read_position(sent: tuple[bytes, int | None]) -> Upload:
    """The game in a file, up to a number of moves if one is given, made ready to be played on."""
    return read_upload(*sent, afresh=True)


def read_upload(data: bytes, at: int | None = None, afresh: bool = False) -> Upload:
    from hoitoi.adapters.saved_games import read_saved_game  # which imports a game

    try:
        record, names, warnings = read_saved_game(data)
        if at is not None and not 0 <= at <= len(record.moves):
            raise Refusal(*reason("at", value=quote(at), most=len(record.moves)))
        record = record._replace(moves=record.moves[:at])
        if len(record.moves) > LONGEST_GAME:
            raise BadRecord(part("moves", most=f"{LONGEST_GAME:,}"))
        for made, step in enumerate(replay(record)):
            if made:  # as the engine spells it, however it was typed
                record.moves[made - 1] = record.moves[made - 1]._replace(notation=step.notation)
    except NotText:
        raise _refusal(BadRecord(part("not_text"))) from None
    except NotAGame:
        raise Refusal(*reason("not_a_game")) from None
    except BadRecord as error:
        raise _refusal(error) from None
    if afresh and not step.state.is_over:
        record = reshuffled(record, SystemRandom())
    return Upload(record.setup.describe(), prelude_of(record), step.state.is_over, names, warnings)


def _refusal(error: BadRecord) -> Refusal:
    """With its cause in English, and in parts that the page can translate."""
    parts = [each._asdict() for each in error.parts]
    return Refusal(*reason("record", cause=str(error).rstrip("."), parts=parts))
