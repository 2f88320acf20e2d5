"""What the heuristic takes a combination in its hand to be worth."""

from mypy_extensions import i64

from hoitoi.games.tichu.bot.heuristic.odds import Odds
from hoitoi.games.tichu.bot.plan import Splitter
from hoitoi.games.tichu.bot.weights import HeuristicWeights
from hoitoi.games.tichu.rules.combinations import BOMB, LONE_DOG, is_lone_phoenix, kind_of, rank_of


class Planner(Splitter):
    """Rates a combination against the cards that a seat has not seen."""

    def __init__(self, odds: Odds, weights: HeuristicWeights) -> None:
        self.odds = odds
        self.weights = weights
        self._worths: dict[int, float] = {}
        super().__init__()

    def worth(self, combo: i64) -> float:
        known = self._worths.get(combo)
        if known is None:
            known = self._worths[combo] = self._rate(combo)
        return known

    def _rate(self, combo: i64) -> float:
        kind, weights = kind_of(combo), self.weights
        if kind == BOMB:
            return weights.bomb
        if kind == LONE_DOG:
            return weights.dog
        worth = weights.base[kind] + weights.height[kind] * self.odds.height(combo)
        worth += weights.control[kind] / (1.0 + self.odds.threats(combo))
        if is_lone_phoenix(combo):
            return worth + weights.phoenix
        return worth + weights.mahjong if rank_of(combo) == 1 else worth
