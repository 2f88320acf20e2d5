"""What can be wrong with a file."""

from typing import NamedTuple

from hoitoi.core.errors import BadRecord, Part, parts_from

part = parts_from(__package__)


class NotAGame(BadRecord):
    """A file of some other kind altogether."""


class Caveat(NamedTuple):
    """What was wrong with a file, but did not stop it from being read."""

    parts: list[Part]

    def __str__(self) -> str:
        return " ".join(each.text for each in self.parts).rstrip(".") + "."
