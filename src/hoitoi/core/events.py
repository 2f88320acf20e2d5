"""What happened in a game. Events drive the log, the animation and the screen reader."""

from typing import Any, NamedTuple


class Event(NamedTuple):
    id: str
    args: dict[str, Any]
    audience: list[int] | None  # the seats that are told; None is everyone, spectators too

    def is_for(self, seats: list[int]) -> bool:
        """Whether someone who holds these seats is told. A spectator holds none."""
        return self.audience is None or any(seat in self.audience for seat in seats)


def told_to(seat: int | None, events: list[Event]) -> list[Event]:
    return [event for event in events if event.is_for([] if seat is None else [seat])]
