"""The search itself: choices are tried in the same sampled worlds, and the worse are dropped."""

import math
import time
from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.core.guide import Guide
from hoitoi.core.state import State

SEEDS: Final = 1 << 30
NO_DEADLINE: Final = math.inf
FIRST_LOOK: Final = 12  # worlds before any choice is given up as hopeless
HOPELESS: Final = 3.5  # standard errors behind the leader
SAME_FOR: Final = 60  # worlds in which two choices never differ, before they count as one


class Candidate:
    def __init__(self, choice: int, head_start: float) -> None:
        self.choice = choice
        self.head_start = head_start
        self.results: list[float] = []  # one a world
        self.total = 0.0
        self.score = 0.0  # the total with the head start, as last ranked


class Halving:
    """Sequential halving. Sharing the worlds takes most of the luck out of each comparison."""

    def __init__(self, guide: Guide, choices: list[int], chance: Chance, deadline: float) -> None:
        self.guide = guide
        self.chance = chance
        self.deadline = deadline  # on the monotonic clock
        self.candidates = [Candidate(choice, guide.head_start(choice)) for choice in choices]
        self.worlds = 0
        self.noise = 0.0  # the standard deviation of one result, less what its world explains
        self.head_start_unit = 0.0

    def narrow(self, playouts: int, keep: int) -> int:
        """Leave the best `keep` candidates, best first. Returns the playouts not used."""
        del self.candidates[max(keep, playouts // 2) :]  # a small budget cannot try them all
        look = FIRST_LOOK
        while (count := len(self.candidates)) > keep:
            halvings = ((count - 1) // keep).bit_length()
            worlds = max(1, playouts // halvings // count)
            while worlds and keep < len(self.candidates) <= playouts and not self._is_late():
                tried = self._try_together(min(worlds, playouts // len(self.candidates)))
                worlds, playouts = worlds - tried, playouts - tried * len(self.candidates)
                if self.worlds >= look:
                    self._drop_hopeless(keep)
                    look += look // 2
            self._rank()
            del self.candidates[max(keep, (count + 1) // 2) :]
        return playouts

    def try_worlds(self, worlds: int) -> None:
        """Try all that remain in more worlds; in one at least, however late it is."""
        worlds = max(1, worlds)
        while worlds and not (self.worlds and self._is_late()):
            worlds -= self._try_together(worlds)
        self._rank()

    def chance_of(self, candidate: Candidate) -> float:
        """Its mean result, less what it concedes in head start, so chances fall in rank order."""
        most = max([each.head_start for each in self.candidates])
        return max(0.0, candidate.score - most * self.head_start_unit) / self.worlds

    def _is_late(self) -> bool:
        return self.deadline != NO_DEADLINE and time.monotonic() > self.deadline

    def _try_together(self, most: int) -> int:
        """Returns the number of worlds. Under a deadline it starts with few."""
        count = min(most, self.guide.worlds_at_once)
        if self.deadline != NO_DEADLINE:
            count = min(count, 1 + self.worlds)
        drawn = [self.chance.pick(SEEDS) for _ in range(2 * count)]
        worlds: list[State] = []
        seeds: list[int] = []
        for world, seed in zip(self.guide.world_batch(drawn[::2]), drawn[1::2], strict=True):
            worlds += [world.clone() for _ in self.candidates[1:]] + [world]
            seeds += [seed] * len(self.candidates)
        choices = [candidate.choice for candidate in self.candidates] * count
        for at, result in enumerate(self.guide.trial_batch(worlds, choices, seeds)):
            candidate = self.candidates[at % len(self.candidates)]
            candidate.results.append(result)
            candidate.total += result
        self.worlds += count
        return count

    def _rank(self) -> None:
        first, variance, squared_gap = self.candidates[0], 0.0, 0.0
        for candidate in self.candidates[1:]:
            gap = (first.total - candidate.total) / max(1, self.worlds)
            variance += variance_of_gap(first, candidate) / (2 * (len(self.candidates) - 1))
            squared_gap += gap * gap / (2 * (len(self.candidates) - 1))
        self.noise = math.sqrt(variance)
        # A few worlds can agree by luck, and show no noise at all.
        self.head_start_unit = math.sqrt(variance + squared_gap / max(1, self.worlds))
        for candidate in self.candidates:
            candidate.score = candidate.total + candidate.head_start * self.head_start_unit
        self.candidates.sort(key=lambda candidate: -candidate.score)

    def _drop_hopeless(self, keep: int) -> None:
        self._rank()
        leader, hopeful = self.candidates[0], self.candidates[:keep]
        for candidate in self.candidates[keep:]:
            if self.worlds >= SAME_FOR and candidate.results == leader.results:
                continue
            # A pair that has seldom differed yet may still be as noisy as the rest.
            variance = max(variance_of_gap(leader, candidate), self.noise * self.noise)
            # A head start alone makes nothing hopeless, or playouts could never outvote it.
            behind = min(leader.score - candidate.score, leader.total - candidate.total)
            if behind <= HOPELESS * math.sqrt(variance * self.worlds):
                hopeful.append(candidate)
        self.candidates = hopeful


def variance_of_gap(one: Candidate, other: Candidate) -> float:
    """Of the difference between their results in one world."""
    worlds = len(one.results)
    if worlds < 2:
        return 0.0
    mean, squares = (one.total - other.total) / worlds, 0.0
    for world in range(worlds):
        off = one.results[world] - other.results[world] - mean
        squares += off * off
    return squares / (worlds - 1)
