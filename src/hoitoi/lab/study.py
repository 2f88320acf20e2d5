"""All that a report shows, in room that depends on the game and not on how often it is played."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from hoitoi.core.usage import Item
from hoitoi.lab.measures import LEAD_CHANGES, MOVES, SPREAD, Measure, of_the_game, times_used
from hoitoi.lab.playing import Outcome, Story
from hoitoi.lab.sums import Ratio, TwoRatios, add_each

SCORES = Measure("scores")


class Use(NamedTuple):
    """An item's part in one game. A side is a player or a team; a shared win counts."""

    times: int
    sides: int
    winners: int
    users: int  # the sides that used it
    winning_users: int


class ItemFigures(NamedTuple):
    """Over the games that had the item."""

    times: Ratio  # a game
    games: Ratio  # the share in which it was used
    wins: TwoRatios  # of the sides that did not use it, and of those that did


@dataclass
class Study:
    measures: dict[Measure, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    histograms: dict[Measure, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    bot_scores: dict[int, Ratio] = field(default_factory=lambda: defaultdict(Ratio))
    uses: dict[Item, Counter[Use]] = field(default_factory=lambda: defaultdict(Counter))
    listed: set[Item] = field(default_factory=set)  # those of which games say when they are in play
    endings: Counter[tuple[int, int]] = field(default_factory=Counter)  # sides and winners

    def note(self, outcome: Outcome, story: Story) -> None:
        readings = of_the_game(outcome, story)
        for measure, (part, whole) in readings.items():
            self.measures[measure].note(part, whole)
            if whole and measure in (MOVES, SPREAD, LEAD_CHANGES):
                self.histograms[measure][part] += 1
        if outcome.finished:
            self.histograms[SCORES].update(outcome.scores)
            for entrant, score in zip(outcome.entrants, outcome.scores, strict=True):
                self.bot_scores[entrant].note(score)
        self._note_uses(outcome, story)

    def _note_uses(self, outcome: Outcome, story: Story) -> None:
        sides, winners = len(set(story.teams)), {story.teams[seat] for seat in outcome.winners}
        users: dict[Item, set[int]] = defaultdict(set, {item: set() for item in story.in_play})
        for seat, group, name in story.usage.uses:
            users[group, name].add(story.teams[seat])
        times = times_used(story)
        for item, using in users.items():
            use = Use(times[item], sides, len(winners), len(using), len(using & winners))
            self.uses[item][use] += 1
        self.listed.update(story.in_play)
        self.endings[sides, len(winners)] += 1

    def add(self, other: "Study") -> None:
        add_each(self.measures, other.measures)
        add_each(self.bot_scores, other.bot_scores)
        for measure, counts in other.histograms.items():
            self.histograms[measure].update(counts)
        for item, uses in other.uses.items():
            self.uses[item].update(uses)
        self.listed |= other.listed
        self.endings.update(other.endings)

    def figures_of(self, item: Item) -> ItemFigures:
        uses = self.uses[item].copy()
        if item not in self.listed:  # then it was there, unused, in all the other games
            others = self.endings.copy()
            for use, games in uses.items():
                others[use.sides, use.winners] -= games
            uses.update({Use(0, *ending, 0, 0): games for ending, games in others.items()})
        figures = ItemFigures(Ratio(), Ratio(), TwoRatios())
        for (times, sides, winners, users, winning_users), games in uses.items():
            figures.times.note(times, 1, games)
            figures.games.note(times > 0, 1, games)
            figures.wins.note(winners - winning_users, sides - users, winning_users, users, games)
        return figures
