from typing import Any

from hoitoi.core.errors import BadRecord
from hoitoi.core.texts import Message, english, load_texts


class NotAGame(BadRecord):
    """A file of some other kind altogether."""


class Flaw(BadRecord):
    """What is wrong with a file, also as `parts` that can be translated and joined."""

    def __init__(self, *parts: Message, game_texts: str | None = None) -> None:
        texts = load_texts(game_texts) | load_texts(__package__)
        super().__init__(" ".join(english(part, texts) for part in parts))
        self.parts = parts

    def __reduce__(self) -> tuple[Any, ...]:
        return BadRecord, self.args


def part(key: str, /, **args: Any) -> Message:
    """From the text `file.<key>`."""
    return Message(f"file.{key}", args)
