"""A round is worth 0 to 100 points, and 50 on average, whatever the game and the table's size."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

FULL = 100.0
AVERAGE = 50.0


def share_beaten(own: Any, others: Sequence[Any]) -> float:
    """A tie counts as half."""
    return FULL * fmean((own > other) + (own == other) / 2 for other in others)


def by_place(merits: Sequence[Any], teams: Sequence[int]) -> list[float]:
    """The share of the other sides that each seat has beaten. A higher merit is better."""
    sides = dict(zip(teams, merits, strict=True))
    return [
        share_beaten(sides[team], [merit for side, merit in sides.items() if side != team])
        for team in teams
    ]


def together(won: bool | None, seats: int) -> list[float]:
    """For a co-operative game. `won` is None if it was stopped."""
    return [AVERAGE if won is None else FULL * won] * seats


def margins(totals: Sequence[Sequence[int]], teams: Sequence[int]) -> list[list[int]]:
    """By how much each seat outscored its opponents in each deal, from the totals after each."""
    found, before = [], [0] * len(teams)
    for after in totals:
        scored = [now - then for now, then in zip(after, before, strict=True)]
        sides = list(zip(scored, teams, strict=True))
        found.append([sum(own - its for its, side in sides if side != team) for own, team in sides])
        before = list(after)
    return found


def by_duplicate(tables: Sequence[Sequence[Sequence[int]]], seats: int) -> list[list[float]]:
    """From each table's `margins`: the share of the same seats elsewhere that a seat has beaten.

    It is the mean over the deals that the table and at least one other have finished.
    """

    def points(table: int, seat: int) -> float:
        shares = []
        for deal, own in enumerate(tables[table]):
            others = [each for at, each in enumerate(tables) if at != table and deal < len(each)]
            if others:
                shares.append(share_beaten(own[seat], [each[deal][seat] for each in others]))
        return fmean(shares) if shares else AVERAGE

    return [[points(table, seat) for seat in range(seats)] for table in range(len(tables))]
