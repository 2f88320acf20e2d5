"""What the policy's decisions share. An option's rating is a sum of entries in small tables."""

from mypy_extensions import i64

from hoitoi.games.tichu.bot.features import sort_of
from hoitoi.games.tichu.bot.plan import Plan, Splitter
from hoitoi.games.tichu.bot.weights import RANKS, PolicyWeights, WeightTable
from hoitoi.games.tichu.rules.combinations import rank_of
from hoitoi.games.tichu.rules.position import Position


class FixedPlanner(Splitter):
    """A combination's worth is fixed, so a plan serves every seat in every playout."""

    def __init__(self, weights: PolicyWeights) -> None:
        self.held = weights.held
        super().__init__()

    def worth(self, combo: i64) -> float:
        return self.held.values[sort_of(combo) * RANKS + rank_of(combo)]


class Rater:
    """One sort of decision. It reads only what the seat knows, so no playout peeks."""

    def __init__(self, weights: PolicyWeights, planner: FixedPlanner) -> None:
        self.weights = weights
        self.planner = planner

    def look(self, position: Position, seat: int) -> None:
        """Take in the position in which `rate` is to be asked."""
        raise NotImplementedError

    def rate(self, option: i64) -> float:
        """In log-odds against the other options."""
        raise NotImplementedError

    def best(self, options: list[int]) -> int:
        best, most = options[0], self.rate(options[0])
        for index in range(1, len(options)):
            rating = self.rate(options[index])
            if rating > most:
                best, most = options[index], rating
        return best


def total_over(plan: Plan, weights: WeightTable) -> float:
    """The sum of an entry for each of the plan's combinations."""
    total = 0.0
    while plan.rest is not None:
        total += weights.at(0, sort_of(plan.combo), rank_of(plan.combo))
        plan = plan.rest
    return total
