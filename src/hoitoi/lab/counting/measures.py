"""The figures that are taken from each watched game."""

from collections import Counter
from typing import Final, NamedTuple

from hoitoi.core.usage import Item
from hoitoi.lab.counting.watching import Details, Outcome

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

MOVES: Final = Measure("moves")
CHOICE: Final = Measure("choice")
UNFINISHED: Final = Measure("unfinished")
SPREAD: Final = Measure("spread")
LEAD_CHANGES: Final = Measure("lead_changes")
TIED: Final = Measure("tied")
CHOICES: Final = Measure("choices")
SKILL: Final = Measure("skill")
_MADE: Final[dict[tuple[str, int | str], Measure]] = {}


def _measure(kind: str, of: int | str) -> Measure:
    """Making one afresh takes as long as a move."""
    found = _MADE.get((kind, of))
    if found is None:
        found = _MADE[kind, of] = Measure(kind, (of,))
    return found


def of_the_game(outcome: Outcome, details: Details) -> Readings:
    """What does not depend on which bot had which seat."""
    usage, players = details.usage, len(details.teams)
    readings = {MOVES: (outcome.moves, 1)}
    readings |= {_measure("count", key): (count, 1) for key, count in usage.counts().items()}
    readings[CHOICE] = details.choices, outcome.moves
    readings |= {_measure("share", key): share for key, share in usage.shares().items()}
    readings[UNFINISHED] = not outcome.finished, 1
    if len(set(details.teams)) > 1:
        readings[LEAD_CHANGES] = details.lead_changes, 1
        readings[SPREAD] = max(outcome.scores) - min(outcome.scores), outcome.finished
        readings[TIED] = outcome.tied, 1
        for seat in range(players):
            readings[_measure("seat_wins", seat)] = outcome.won(seat), 1
        if usage.opener is not None:
            for place in range(players):
                won = outcome.won((usage.opener + place) % players)
                readings[_measure("order_wins", place)] = won, 1
    return readings


def times_used(details: Details) -> Counter[Item]:
    return Counter({item: sum(times) for item, times in details.usage.uses.items()})
