"""What each purchase would do for the mover's chance of winning."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import has, members
from hoitoi.core.picklable import Picklable
from hoitoi.games.court.bot.value import chance_of
from hoitoi.games.court.bot.weights import Weight
from hoitoi.games.court.rules.actions import PASS, buying
from hoitoi.games.court.rules.characters import CAST, COSTS, KING, Characters, costs_met
from hoitoi.games.court.rules.dice import Dice, die, rank
from hoitoi.games.court.rules.position import Position

NOTHING: Final = -1
LOWEST_MARK: Final = 7
PATIENCE: Final = 30  # rounds, after which the King is wanted by even a seat that is behind


@final
@mypyc_attr(serializable=True)
class Purchases(Picklable):
    """For one turn before the showdown."""

    def __init__(self, position: Position, weights: list[Weight]) -> None:
        self.position = position
        self.weights = weights
        self.marks: dict[int, float] = {}
        self.worths = [0.0] * CAST
        self.for_sale: Characters = 0
        self.of_passing = self._after(PASS, 0)
        least = self.of_passing + (1 - self.of_passing) / 1000  # owning a character never hurts
        dice = position.most_dice(position.mover)
        for character in members(position.open_to(position.mover)):
            if COSTS[character].missing(0) <= dice:
                self.for_sale |= 1 << character
                worth = self._after(buying(character), LOWEST_MARK * die(4))
                self.worths[character] = worth if character == KING else max(worth, least)
        self.ranked = sorted(members(self.for_sale), key=self.worths.__getitem__, reverse=True)

    def best(self, result: Dice) -> i64:
        """Whom to buy with it."""
        best = self.best_among(costs_met(result))
        if has(self.for_sale & costs_met(result), KING):
            best = self.best_among(costs_met(result) & ~(1 << KING))
            if best == NOTHING or self.of_buying(KING, result) >= self.worths[best]:
                return KING
        return best

    def best_among(self, characters: Characters) -> i64:
        for character in self.ranked:
            if has(characters, character):
                return character
        return NOTHING

    def of_result(self, result: Dice) -> float:
        return self.of_buying(self.best(result), result)

    def of_buying(self, character: i64, result: Dice) -> float:
        if character != KING:
            return self.of_passing if character == NOTHING else self.worths[character]
        count, face = rank(result)
        return self.of_mark(count, face)

    def of_mark(self, count: i64, face: i64) -> float:
        known = self.marks.get(8 * count + face)
        if known is None:
            known = self.marks[8 * count + face] = self._after(buying(KING), count * die(face))
        return known

    def _after(self, move: int, result: Dice) -> float:
        after, seat = self.position.clone(), self.position.mover
        assert isinstance(after, Position)
        after.kept = result
        after.perform(seat, move)
        chance = chance_of(after, seat, self.weights)
        return (1 + chance) / 2 if move == buying(KING) and after.round > PATIENCE else chance
