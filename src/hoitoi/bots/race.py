"""The search itself: choices race one another through the same sampled worlds."""

import math
import time
from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.core.guide import Guide

SEEDS: Final = 1 << 30
NO_DEADLINE: Final = math.inf
FIRST_LOOK: Final = 12  # worlds before any choice is given up as hopeless
HOPELESS: Final = 3.5  # standard errors behind the leader
SAME_FOR: Final = 60  # worlds in which two choices never differ, before they count as one


class Runner:
    def __init__(self, choice: int, head_start: float) -> None:
        self.choice = choice
        self.head_start = head_start
        self.results: list[float] = []  # one a world
        self.total = 0.0
        self.score = 0.0  # the total with the head start, as last ranked


class Race:
    """Sequential halving. Sharing the worlds takes most of the luck out of each comparison."""

    def __init__(self, guide: Guide, choices: list[int], chance: Chance, deadline: float) -> None:
        self.guide = guide
        self.chance = chance
        self.deadline = deadline  # on the monotonic clock
        self.running = [Runner(choice, guide.head_start(choice)) for choice in choices]
        self.worlds = 0
        self.noise = 0.0  # the standard deviation of one result, less what its world explains
        self.head_start_unit = 0.0

    def narrow(self, playouts: int, keep: int) -> int:
        """Leave the best `keep` running, best first. Returns the playouts not used."""
        del self.running[max(keep, playouts // 2) :]  # a small budget cannot try them all
        look = FIRST_LOOK
        while (field := len(self.running)) > keep:
            halvings = ((field - 1) // keep).bit_length()
            for _ in range(max(1, playouts // halvings // field)):
                if not keep < len(self.running) <= playouts or self._is_late():
                    break
                playouts -= self._try_one_world()
                if self.worlds == look:
                    self._drop_hopeless(keep)
                    look += look // 2
            self._rank()
            del self.running[max(keep, (field + 1) // 2) :]
        return playouts

    def run_on(self, worlds: int) -> None:
        """Try all that are still running in more worlds; in one at least, however late it is."""
        for _ in range(max(1, worlds)):
            if self.worlds and self._is_late():
                break
            self._try_one_world()
        self._rank()

    def chance_of(self, runner: Runner) -> float:
        """Its mean result, less what it concedes in head start, so chances fall in rank order."""
        most = max([each.head_start for each in self.running])
        return max(0.0, runner.score - most * self.head_start_unit) / self.worlds

    def _is_late(self) -> bool:
        return self.deadline != NO_DEADLINE and time.monotonic() > self.deadline

    def _try_one_world(self) -> int:
        world, seed = self.guide.world(self.chance.pick(SEEDS)), self.chance.pick(SEEDS)
        last = self.running[-1]
        for runner in self.running:
            own = world if runner is last else world.clone()
            result = self.guide.trial(own, runner.choice, seed)
            runner.results.append(result)
            runner.total += result
        self.worlds += 1
        return len(self.running)

    def _rank(self) -> None:
        first, variance, squared_gap = self.running[0], 0.0, 0.0
        for runner in self.running[1:]:
            gap = (first.total - runner.total) / max(1, self.worlds)
            variance += variance_of_gap(first, runner) / (2 * (len(self.running) - 1))
            squared_gap += gap * gap / (2 * (len(self.running) - 1))
        self.noise = math.sqrt(variance)
        # A few worlds can agree by luck, and show no noise at all.
        self.head_start_unit = math.sqrt(variance + squared_gap / max(1, self.worlds))
        for runner in self.running:
            runner.score = runner.total + runner.head_start * self.head_start_unit
        self.running.sort(key=lambda runner: -runner.score)

    def _drop_hopeless(self, keep: int) -> None:
        self._rank()
        leader, hopeful = self.running[0], self.running[:keep]
        for runner in self.running[keep:]:
            if self.worlds >= SAME_FOR and runner.results == leader.results:
                continue
            # A pair that has seldom differed yet may still be as noisy as the rest.
            variance = max(variance_of_gap(leader, runner), self.noise * self.noise)
            # A head start alone makes nothing hopeless, or playouts could never outvote it.
            behind = min(leader.score - runner.score, leader.total - runner.total)
            if behind <= HOPELESS * math.sqrt(variance * self.worlds):
                hopeful.append(runner)
        self.running = hopeful


def variance_of_gap(one: Runner, other: Runner) -> float:
    """Of the difference between their results in one world."""
    worlds = len(one.results)
    if worlds < 2:
        return 0.0
    mean, squares = (one.total - other.total) / worlds, 0.0
    for world in range(worlds):
        off = one.results[world] - other.results[world] - mean
        squares += off * off
    return squares / (worlds - 1)
