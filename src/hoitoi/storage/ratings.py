"""OpenSkill's Plackett-Luce ratings, which know teams and any number of seats."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from math import lcm
from operator import attrgetter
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


class Entrant(NamedTuple):
    """A side, as the model sees it. Those that it cannot tell apart are rated alike."""

    place: int
    skills: tuple[Skill, ...]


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


def rate(sides: list[tuple[int, list[str]]], before: Mapping[str, Skill]) -> dict[str, Skill]:
    """Sides that tie get the average of the places that they share.

    The model's own rule for ties would put joint winners below the side that they beat. Whoever had
    several seats, as a bot often has, moves by their average too.
    """
    entrants = [Entrant(place, tuple(sorted(before[who] for who in team))) for place, team in sides]
    outcomes = defaultdict(list)
    for order in _tie_breaks(entrants):
        rated = MODEL.rate([[MODEL.rating(*skill) for skill in each.skills] for each in order])
        for entrant, team in zip(order, rated, strict=True):
            for skill, rating in zip(entrant.skills, team, strict=True):
                outcomes[entrant, skill].append(Skill(rating.mu, rating.sigma))
    after = defaultdict(list)
    for entrant, (_, members) in zip(entrants, sides, strict=True):
        for who in members:
            after[who].append(_mean(outcomes[entrant, before[who]]))
    return {who: _mean(skills) for who, skills in after.items()}


def _tie_breaks(entrants: list[Entrant]) -> Iterator[list[Entrant]]:
    """Strict orders, in which each of those that tie has each of their places equally often."""
    ties = [list(tied) for _, tied in groupby(sorted(entrants), key=attrgetter("place"))]
    for shift in range(lcm(*map(len, ties))):
        yield [tied[(at + shift) % len(tied)] for tied in ties for at in range(len(tied))]


def _mean(skills: list[Skill]) -> Skill:
    return Skill(fmean(each.mu for each in skills), fmean(each.sigma for each in skills))
