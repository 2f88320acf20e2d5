"""All that a report shows, in room that depends on the game and not on how often it is played."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from hoitoi.core.usage import Item
from hoitoi.lab.measures import LEAD_CHANGES, MOVES, SPREAD, Measure, of_the_game
from hoitoi.lab.one_game import Details, Outcome
from hoitoi.lab.sums import Ratio, TwoRatios, add_each

SCORES = Measure("scores")

Ending = tuple[int, int]  # how many sides there were, and how many won


@dataclass
class ItemFigures:
    """Over the games that had the item. A side is a player or a team, and a shared win counts."""

    times: Ratio = field(default_factory=Ratio)  # a game
    games: Ratio = field(default_factory=Ratio)  # the share in which it was used
    wins: TwoRatios = field(default_factory=TwoRatios)  # of the sides without it, and with it
    by_result: TwoRatios = field(default_factory=TwoRatios)  # times by a loser, and by a winner
    endings: Counter[Ending] = field(default_factory=Counter)

    def note(self, ending: Ending, losers: list[int], winners: list[int], games: int = 1) -> None:
        """The lists have the times used by each side that used it at all."""
        sides, won = ending
        users, times = len(losers) + len(winners), sum(losers) + sum(winners)
        self.times.note(times, 1, games)
        self.games.note(times > 0, 1, games)
        self.wins.note(won - len(winners), sides - users, len(winners), users, games)
        self.by_result.note(sum(losers), sides - won, sum(winners), won, games)
        self.endings[ending] += games

    def add(self, other: "ItemFigures") -> None:
        self.times.add(other.times)
        self.games.add(other.games)
        self.wins.add(other.wins)
        self.by_result.add(other.by_result)
        self.endings.update(other.endings)


@dataclass
class Study:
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
            self.histograms[SCORES].update(outcome.scores)
            for entrant, score in zip(outcome.entrants, outcome.scores, strict=True):
                self.bot_scores[entrant].note(score)
        self._note_uses(outcome, details)

    def _note_uses(self, outcome: Outcome, details: Details) -> None:
        won = {details.teams[seat] for seat in outcome.winners}
        ending = len(set(details.teams)), len(won)
        users: dict[Item, dict[int, int]] = {item: {} for item in details.in_play}
        for (seat, group, name), times in details.usage.uses.items():
            by_side, side = users.setdefault((group, name), {}), details.teams[seat]
            by_side[side] = by_side.get(side, 0) + times
        for item, by_side in users.items():
            winners = [by_side.pop(side) for side in won if side in by_side]
            self.uses[item].note(ending, list(by_side.values()), winners)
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
                figures.note(ending, [], [], games)
        return figures
