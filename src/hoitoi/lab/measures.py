"""The figures that are taken from each watched game."""

from collections import Counter
from typing import NamedTuple

from hoitoi.core.usage import Item
from hoitoi.lab.one_game import Details, Outcome

FEWEST_GAMES = 30  # for a difference; with fewer, its error cannot be judged
SHARES = {"unfinished", "tied", "choice", "bot_wins", "seat_wins", "order_wins", "share"}
SHARES |= {"skill", "used"}  # of a `Trial`


class Measure(NamedTuple):
    """`of` is a seat, a place in the turn order, a bot, one of a game's own figures, or an item."""

    kind: str
    of: tuple[int | str, ...] = ()

    @property
    def is_share(self) -> bool:
        return self.kind in SHARES

    @property
    def is_of_an_item(self) -> bool:
        return self.kind in ("use", "used")

    @property
    def id(self) -> str:
        return ".".join(map(str, [self.kind, *self.of]))


Readings = dict[Measure, tuple[int, int]]  # each is so much out of so many

MOVES, CHOICE, UNFINISHED = Measure("moves"), Measure("choice"), Measure("unfinished")
SPREAD, LEAD_CHANGES, TIED = Measure("spread"), Measure("lead_changes"), Measure("tied")
CHOICES, SKILL = Measure("choices"), Measure("skill")


def of_the_game(outcome: Outcome, details: Details) -> Readings:
    """What does not depend on which bot had which seat."""
    usage, players = details.usage, len(details.teams)
    readings = {MOVES: (outcome.moves, 1)}
    readings |= {Measure("count", (key,)): (count, 1) for key, count in usage.counts().items()}
    readings[CHOICE] = details.choices, outcome.moves
    readings |= {Measure("share", (key,)): share for key, share in usage.shares().items()}
    readings[UNFINISHED] = not outcome.finished, 1
    if len(set(details.teams)) > 1:
        readings[LEAD_CHANGES] = details.lead_changes, 1
        readings[SPREAD] = max(outcome.scores) - min(outcome.scores), outcome.finished
        readings[TIED] = outcome.tied, 1
        for seat in range(players):
            readings[Measure("seat_wins", (seat,))] = outcome.won(seat), 1
        if usage.opener is not None:
            for place in range(players):
                won = outcome.won((usage.opener + place) % players)
                readings[Measure("order_wins", (place,))] = won, 1
    return readings


def times_used(details: Details) -> Counter[Item]:
    times: Counter[Item] = Counter()
    for (_, group, name), count in details.usage.uses.items():
        times[group, name] += count
    return times
