"""Reads a game from the bytes of a file or an upload: a record, or another site's log."""

from typing import NamedTuple

from hoitoi._catalog import find_game
from hoitoi._decoding import decode
from hoitoi._nesting import DEEPEST_NESTING, is_too_deep
from hoitoi.adapters.bsw.lines import is_log
from hoitoi.adapters.bsw.log import read_log
from hoitoi.adapters.errors import Flaw, NotAGame, part
from hoitoi.core.errors import BadRecord
from hoitoi.core.record import Record
from hoitoi.core.record_json import read_record

LARGEST = 8 * 1024 * 1024


class SavedGame(NamedTuple):
    record: Record
    names: list[str]  # empty if the file has none
    warnings: list[str]  # what was wrong with the file, but did not stop it from being read


def read_saved_game(data: bytes) -> SavedGame:
    """Raises `BadRecord`. A log has been played through; `replay` checks a record's moves."""
    if len(data) > LARGEST:
        raise BadRecord("it is larger than 8 MB")
    text = decode(data)
    start = text.lstrip()[:1]
    if not start:
        raise Flaw(part("empty"))
    if start != "{" and is_log(text):
        return SavedGame(*read_log(text))
    if start not in "{[":
        raise NotAGame("it is not a hoitoi record, nor a Tichu log from BrettspielWelt")
    if is_too_deep(text.encode()):
        raise Flaw(part("deep", most=DEEPEST_NESTING))
    return SavedGame(*read_record(text, find_game), [])
