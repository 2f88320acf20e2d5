"""Reads a game from the bytes of a file or an upload: a record, or another site's log."""

from typing import NamedTuple

from hoitoi._catalog import find_game
from hoitoi._decoding import decode
from hoitoi._nesting import DEEPEST_NESTING, is_too_deep
from hoitoi.adapters.bsw.lines import is_log
from hoitoi.adapters.bsw.log import read_log
from hoitoi.adapters.errors import Caveat, NotAGame, part
from hoitoi.core.errors import BadRecord
from hoitoi.core.record import Record
from hoitoi.core.record_json import read_record

LARGEST = 8 * 1024 * 1024


class SavedGame(NamedTuple):
    record: Record
    names: list[str]  # empty if the file has none
    warnings: list[Caveat]


def read_saved_game(data: bytes, encoding: str | None = None) -> SavedGame:
    """Raises `NotText` or `BadRecord`. A log is played through; `replay` checks a record."""
    if len(data) > LARGEST:
        raise BadRecord(part("large", most=LARGEST // 2**20))
    text = decode(data, encoding)
    start = text.lstrip()[:1]
    if not start:
        raise BadRecord(part("empty"))
    if start != "{" and is_log(text):
        return SavedGame(*read_log(text))
    if start not in "{[":
        raise NotAGame(part("no_game"))
    if is_too_deep(text.encode()):
        raise BadRecord(part("deep", most=DEEPEST_NESTING))
    return SavedGame(*read_record(text, find_game), [])
