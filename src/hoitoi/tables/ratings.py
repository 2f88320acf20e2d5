"""OpenSkill's Plackett-Luce ratings, which know teams and any number of seats."""

import hashlib
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from hoitoi.tables.store import Finish

MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    def shown(self) -> int:
        """What the player is very likely to be at least; a newcomer is at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def sides_of(finish: Finish) -> list[tuple[int, list[str]]]:
    """Each side's place and members. A lone team plays against the rules, which are rated too."""
    teams = defaultdict(list)
    for standing in finish.standings:
        teams[standing.team].append(standing)
    sides = [
        (min(each.place or 1 for each in team), [each.who or "" for each in team])
        for team in teams.values()
    ]
    if len(sides) > 1:
        return sides
    members, won = sides[0][1], finish.standings[0].won
    rules = "rules:" + hashlib.sha256(finish.rules.encode()).hexdigest()[:16]
    return [(1 if won else 2, members), (2 if won else 1, [rules] * len(members))]


def rate(sides: list[tuple[int, list[str]]], before: dict[str, Skill]) -> dict[str, Skill]:
    """Whoever had several seats, as a bot often has, moves by their average."""
    teams = [[MODEL.rating(*before[who]) for who in members] for _, members in sides]
    rated = MODEL.rate(teams, ranks=[float(place) for place, _ in sides])
    after = defaultdict(list)
    for (_, members), team in zip(sides, rated, strict=True):
        for who, rating in zip(members, team, strict=True):
            after[who].append(rating)
    return {
        who: Skill(fmean(each.mu for each in ratings), fmean(each.sigma for each in ratings))
        for who, ratings in after.items()
    }
