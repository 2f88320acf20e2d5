"""Deadlines. Only getting on with the game earns time, so nobody can stall a table."""

from typing import NamedTuple


class Clock(NamedTuple):
    due: float
    extended: bool = False


class Clocks:
    """One for each awaited seat. A table without `move_seconds` never winds them."""

    def __init__(self) -> None:
        self._running: dict[int, Clock] = {}
        self._after: dict[int, dict[int, Clock]] = {}  # so many moves, just before the next

    def deadlines(self) -> dict[int, float]:
        return {seat: clock.due for seat, clock in self._running.items()}

    def wind(self, awaited: list[int], undisturbed: list[int], due: float) -> None:
        """Each awaited seat has until `due`, unless it is still at the same decision."""
        kept = {seat: clock for seat, clock in self._running.items() if seat in undisturbed}
        self._running = {seat: kept.get(seat, Clock(due)) for seat in awaited}

    def extend(self, seat: int, due: float) -> None:
        """For someone who takes their seat back; once a decision."""
        if (clock := self._running.get(seat)) and not clock.extended:
            self._running[seat] = Clock(max(due, clock.due), extended=True)

    def remember(self, moves: int) -> None:
        self._after[moves] = dict(self._running)

    def could_go_back(self, moves: int, now: float) -> bool:
        return all(now < clock.due for clock in self._after.get(moves, {}).values())

    def go_back(self, moves: int) -> None:
        """As if the later moves had not been made, and the clocks had run on."""
        self._running = dict(self._after.get(moves, {}))
