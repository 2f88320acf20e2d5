"""Deadlines. Only getting on with the game earns time, so nobody can stall a table."""

from typing import NamedTuple

from hoitoi.tables.log.stops import Stops

RECONNECT_SECONDS = 10  # for players to find a server that has just come back


class Clock(NamedTuple):
    since: float
    due: float  # if the server never stops
    extended: bool = False


class Clocks:
    """One for each awaited seat. A table without `move_seconds` never winds them."""

    def __init__(self, move_seconds: float, stops: Stops) -> None:
        self.stops = stops
        self._seconds = move_seconds
        self._running: dict[int, Clock] = {}
        self._after: dict[int, dict[int, Clock]] = {}  # so many moves, just before the next

    def deadlines(self) -> dict[int, float]:
        return {seat: self._deadline(clock) for seat, clock in self._running.items()}

    def wind(self, awaited: list[int], undisturbed: list[int], now: float, pause: float) -> None:
        """Each awaited seat has its time after the `pause`, unless it is at the same decision."""
        kept = {seat: clock for seat, clock in self._running.items() if seat in undisturbed}
        fresh = Clock(now, now + pause + self._seconds)
        self._running = {seat: kept.get(seat, fresh) for seat in awaited}

    def extend(self, seat: int, now: float) -> None:
        """For someone who takes their seat back; once a decision."""
        if (clock := self._running.get(seat)) and not clock.extended:
            self._running[seat] = Clock(now, max(now + self._seconds, clock.due), extended=True)

    def remember(self, moves: int) -> None:
        self._after[moves] = dict(self._running)

    def could_go_back(self, moves: int, now: float) -> bool:
        return all(now < self._deadline(clock) for clock in self._after.get(moves, {}).values())

    def go_back(self, moves: int) -> None:
        """As if the later moves had not been made, and the clocks had run on."""
        self._running = dict(self._after.get(moves, {}))

    def _deadline(self, clock: Clock) -> float:
        return self.stops.put_off(clock.since, clock.due, min(RECONNECT_SECONDS, self._seconds))
