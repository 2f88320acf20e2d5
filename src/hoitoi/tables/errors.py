"""Why a table refuses a request, beyond the rules of its game."""

from collections.abc import Callable
from typing import Any

from hoitoi.core.errors import Refusal
from hoitoi.core.texts import Message, english, load_texts


class Malformed(Refusal):
    """The request cannot be read."""


class TooLarge(Refusal):
    pass


class NotFound(Refusal):
    pass


class Unidentified(Refusal):
    """The caller has not said who they are."""


class Forbidden(Refusal):
    pass


class Conflict(Refusal):
    """The table has moved on, or is not there yet."""


class Unavailable(Refusal):
    """The fault is the server's. Nothing has changed, and the request may be sent again."""


class Busy(Unavailable):
    """The server has all that it can take."""


class TooMany(Busy):
    """The caller has had their share."""


def reasons_of(package: str | None) -> Callable[..., tuple[str, Message]]:
    def reason(key: str, /, **args: Any) -> tuple[str, Message]:
        """A refusal's arguments, from the text `refuse.<key>`: `Conflict(*reason("stale"))`."""
        message = Message(f"refuse.{key}", args)
        return english(message, load_texts(package)), message

    return reason


reason = reasons_of(__package__)
