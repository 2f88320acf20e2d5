"""Why a run can stop before its end."""

from typing import NamedTuple


class LabError(Exception):
    """`str()` is one English sentence."""


class Fault(NamedTuple):
    """A game that could not go on."""

    number: int
    bot: str | None  # None if the game's own rules failed
    seat: int | None
    moves: int  # made before it
    problem: str  # "raised KeyError: 3"
    traceback: str  # empty for an illegal move
    record: str | None  # as JSON, up to the move that failed; None if the set-up did
    command: str  # which plays this game alone


class GameFailed(LabError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        number, bot, seat, moves, problem, *_ = self.fault
        who = "the game's own code" if bot is None else f'the bot "{bot}" in seat {seat}'
        return f"In game {number}, at move {moves + 1}, {who} {problem.rstrip('.')}."
