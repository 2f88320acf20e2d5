"""Adds rounds up to an evening, and evenings to a season."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from hoitoi.club.evening import Evening, Round, told_apart
from hoitoi.club.points import AVERAGE, FULL

DIGITS = 6  # so that three thirds tie with a whole


class Line(NamedTuple):
    rank: int
    number: int
    name: str
    parts: list[float | None]  # a round's points, or an evening's; None where they were not there
    points: float
    wins: int  # rounds with full points
    opponents: float | None  # their mean points a round; None in a season


def of_evening(evening: Evening) -> list[Line]:
    """By points, then wins, then opponents' points. Only rounds that have ended count."""
    rounds, names = [each for each in evening.rounds if each.ended], evening.names()
    parts = {number: [points_in(each, number) for each in rounds] for number in names}
    scored = {number: [each for each in own if each is not None] for number, own in parts.items()}

    def line(number: int) -> Line:
        faced = [
            AVERAGE if other is None else fmean(scored[other])
            for each in rounds
            for other in _opponents(each, number)
        ]
        own, opponents = scored[number], round(fmean(faced or [0]), DIGITS)
        total = round(sum(own), DIGITS)
        return Line(0, number, names[number], parts[number], total, own.count(FULL), opponents)

    return _ranked([line(number) for number in names])


def of_season(evenings: Sequence[Evening]) -> list[Line]:
    """By points, then wins. A player has the name under which they last came."""
    names: dict[str, str] = {}
    lines: dict[str, dict[int, Line]] = {}
    for at, evening in enumerate(evenings):
        for line in sorted(of_evening(evening), key=lambda line: line.number):
            if any(part is not None for part in line.parts):
                player = evening.entrants[line.number - 1].player
                names[player.id] = player.name
                lines.setdefault(player.id, {})[at] = line

    def total(number: int, name: str, own: dict[int, Line]) -> Line:
        parts = [own[at].points if at in own else None for at in range(len(evenings))]
        points = round(sum(each.points for each in own.values()), DIGITS - 2)
        return Line(0, number, name, parts, points, sum(each.wins for each in own.values()), None)

    named = zip(told_apart(list(names.values())), lines.values(), strict=True)
    return _ranked([total(number, *each) for number, each in enumerate(named, 1)])


def points_in(round: Round, number: int) -> float | None:
    if group := round.group_of(number):
        return group.points[group.seats.index(number)]
    return AVERAGE if number in round.byes else None


def _opponents(round: Round, number: int) -> list[int | None]:
    if (group := round.group_of(number)) is None:
        return []
    teams = round.teams or range(len(group.seats))
    own = teams[group.seats.index(number)]
    return [other for other, team in zip(group.seats, teams, strict=True) if team != own]


def _ranked(lines: list[Line]) -> list[Line]:
    """Those who tie on everything share a rank."""

    def merit(line: Line) -> tuple[float, int, float]:
        return line.points, line.wins, line.opponents or 0

    lines = sorted(lines, key=merit, reverse=True)
    merits = [merit(line) for line in lines]
    return [line._replace(rank=merits.index(merit(line)) + 1) for line in lines]
