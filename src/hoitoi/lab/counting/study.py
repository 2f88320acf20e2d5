"""All that a report shows, in room that depends on the game and not on how often it is played."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has, set_of, size_of
from hoitoi.core.picklable import Picklable
from hoitoi.core.usage import Item
from hoitoi.lab.counting.measures import LEAD_CHANGES, MOVES, SPREAD, Measure, of_the_game
from hoitoi.lab.counting.sums import Ratio, TwoRatios, add_each
from hoitoi.lab.counting.watching import Details, Outcome

SCORES = Measure("scores")

Ending = tuple[int, int]  # how many sides there were, and how many won
Uses = tuple[int, int]  # how many sides used an item, and how often in all
UNUSED: Final = (0, 0)


@mypyc_attr(serializable=True)
@dataclass
class ItemFigures(Picklable):
    """Over the games that had the item. A side is a player or a team, and a shared win counts."""

    times: Ratio = field(default_factory=Ratio)  # a game
    games: Ratio = field(default_factory=Ratio)  # the share in which it was used
    wins: TwoRatios = field(default_factory=TwoRatios)  # of the sides without it, and with it
    by_result: TwoRatios = field(default_factory=TwoRatios)  # times by a loser, and by a winner
    endings: Counter[Ending] = field(default_factory=Counter)

    def note(self, ending: Ending, losers: Uses, winners: Uses, games: int = 1) -> None:
        sides, won = ending
        users, times = losers[0] + winners[0], losers[1] + winners[1]
        self.times.note(times, 1, games)
        self.games.note(times > 0, 1, games)
        self.wins.note(won - winners[0], sides - users, winners[0], users, games)
        self.by_result.note(losers[1], sides - won, winners[1], won, games)
        self.endings[ending] += games

    def add(self, other: "ItemFigures") -> None:
        self.times.add(other.times)
        self.games.add(other.games)
        self.wins.add(other.wins)
        self.by_result.add(other.by_result)
        self.endings.update(other.endings)


@mypyc_attr(serializable=True)
@dataclass
class Study(Picklable):
    measures: dict[Measure, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    histograms: dict[Measure, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    bot_scores: dict[int, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    uses: dict[Item, ItemFigures] = field(default_factory=lambda: defaultdict(ItemFigures))
    listed: set[Item] = field(default_factory=set)  # those of which games say when they are in play
    endings: Counter[Ending] = field(default_factory=Counter)

    def note(self, outcome: Outcome, details: Details) -> None:
        readings = of_the_game(outcome, details)
        for measure, (part, whole) in readings.items():
            self.measures[measure].note(part, whole)
            if whole and measure in (MOVES, SPREAD, LEAD_CHANGES):
                self.histograms[measure][part] += 1
        if outcome.finished:
            for entrant, score in zip(outcome.entrants, outcome.scores, strict=True):
                self.histograms[SCORES][score] += 1
                self.bot_scores[entrant].note(score)
        self._note_uses(outcome, details)

    def _note_uses(self, outcome: Outcome, details: Details) -> None:
        teams, uses = details.teams, details.usage.uses
        won = set_of([teams[seat] for seat in outcome.winners])
        ending = len(set(teams)), int(size_of(won))
        for item in details.in_play:
            if item not in uses:
                self.uses[item].note(ending, UNUSED, UNUSED)
        for item, times in uses.items():
            self.uses[item].note(ending, _by(~won, teams, times), _by(won, teams, times))
        self.listed.update(details.in_play)
        self.endings[ending] += 1

    def add(self, other: "Study") -> None:
        add_each(self.measures, other.measures)
        add_each(self.bot_scores, other.bot_scores)
        for measure, counts in other.histograms.items():
            self.histograms[measure].update(counts)
        add_each(self.uses, other.uses)
        self.listed |= other.listed
        self.endings.update(other.endings)

    def figures_of(self, item: Item) -> ItemFigures:
        figures = ItemFigures()
        figures.add(self.uses[item])
        if item not in self.listed:  # then it was there, unused, in all the other games
            for ending, games in (self.endings - figures.endings).items():
                figures.note(ending, UNUSED, UNUSED, games)
        return figures


def _by(sides: i64, teams: list[int], times: list[int]) -> Uses:
    users: i64 = 0
    total = 0
    for seat, count in enumerate(times):
        if count and has(sides, teams[seat]):
            users |= bit(teams[seat])
            total += count
    return size_of(users), total
