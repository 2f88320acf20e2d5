"""The errors that bad input raises."""

import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from hoitoi.core.texts import Message, english, load_texts

# Controls, line breaks, and the marks that would reverse the text around them.
UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Refusal(ValueError):
    """`str()` is an English sentence, and `reason` is the same as a key with arguments."""

    def __init__(self, sentence: str, reason: Message) -> None:
        super().__init__(sentence)
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.reason)


class IllegalMove(Refusal):
    """The rules do not allow this move now. Nothing has changed."""


class BadOptions(Refusal):
    """No game can be set up like this."""


class UnknownName(ValueError):
    """Its argument is the entry of a list that names nothing, as it was typed."""


class Part(NamedTuple):
    """A piece of what is said about a file: in English, and as a key with arguments."""

    text: str
    key: str
    args: dict[str, Any]
    game: str | None = None  # whose texts have the key, if the common ones do not


def parts_from(package: str | None) -> Callable[..., Part]:
    def part(key: str, /, **args: Any) -> Part:
        """From the text `file.<key>`."""
        message = Message(f"file.{key}", args)
        return Part(english(message, load_texts(package)), *message)

    return part


part = parts_from(None)


def as_part(refusal: Refusal, game: str | None) -> Part:
    return Part(str(refusal), *refusal.reason, game)


class BadRecord(ValueError):
    """A record cannot be read, or tells of a game that cannot have happened."""

    def __init__(self, *parts: Part) -> None:
        super().__init__(*parts)
        self.parts = parts

    def __str__(self) -> str:
        return " ".join(each.text for each in self.parts)


def bad_options(key: str, /, **args: Any) -> BadOptions:
    """A refusal in the core's own words: the text `refuse.<key>`."""
    reason = Message(f"refuse.{key}", args)
    return BadOptions(english(reason, load_texts(None)), reason)


def is_safe(letter: str) -> bool:
    """Whether it leaves the text around it alone. The joiner inside an emoji does."""
    return unicodedata.category(letter) not in UNSAFE_CATEGORIES and letter not in DIRECTION_MARKS


def quote(value: object) -> str:
    """A user's input, short and on one line, to be named in a refusal."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    text = value if isinstance(value, str) else repr(value)
    shown = "".join([letter if is_safe(letter) else " " for letter in text[:40]])
    return shown + "…" if len(text) > 40 else shown
