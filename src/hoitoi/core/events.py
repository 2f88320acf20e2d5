"""What happened in a game. Events drive the log, the animation and the screen reader."""

from typing import Any, NamedTuple


class Event(NamedTuple):
    id: str
    args: dict[str, Any]
    audience: list[int] | None  # the seats that are told; None is everyone, spectators too


def told_to(seat: int | None, events: list[Event]) -> list[Event]:
    return [event for event in events if event.audience is None or seat in event.audience]
