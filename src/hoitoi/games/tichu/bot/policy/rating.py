"""What the policy's decisions share. An option's rating is a sum of entries in small tables."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.guide import exp
from hoitoi.games.tichu.bot.plan import Plan, Splitter
from hoitoi.games.tichu.bot.weights import POWERS, RANKS, Table, Weights
from hoitoi.games.tichu.rules.cards import ACE, DRAGON, PHOENIX, count, of_rank
from hoitoi.games.tichu.rules.combinations import kind_of, rank_of
from hoitoi.games.tichu.rules.plays import has_bomb
from hoitoi.games.tichu.rules.position import Position, after, partner_of

NO_CALL: Final = 0
CALLER: Final = 1
SUPPORTER: Final = 2
DEFENDER: Final = 3
RIVAL_CALLER: Final = 4
PARTNER_OUT: Final = 5
OPPONENT_OUT: Final = 6
DUEL: Final = 7

LEADING: Final = 0
ON_OPPONENT: Final = 1
ON_PARTNER: Final = 2


class Hands(Splitter):
    """A combination's worth is fixed, so a plan serves every seat in every playout."""

    def __init__(self, weights: Weights) -> None:
        self.held = weights.held
        super().__init__()

    def worth(self, combo: i64) -> float:
        return self.held.values[sort_of(combo) * RANKS + rank_of(combo)]


class Rater:
    """One sort of decision. It reads only what the seat knows, so no playout peeks."""

    def __init__(self, weights: Weights, hands: Hands) -> None:
        self.weights = weights
        self.hands = hands
        self.learning = False
        self.slope = 0.0

    def look(self, table: Position, seat: int) -> None:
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

    def learn(self, options: list[int], slopes: list[float]) -> None:
        """Add each option's slope to those of the entries that make up its rating."""
        self.learning = True
        for index in range(len(options)):
            self.slope = slopes[index]
            if self.slope:
                self.rate(options[index])
        self.learning = False

    def entry(self, table: Table, layer: i64, row: i64, column: i64) -> float:
        index = (layer * table.rows + row) * table.columns + column
        if self.learning:
            table.slopes[index] += self.slope
        return table.values[index]

    def worth(self, plan: Plan) -> float:
        return self.each_combo(self.weights.held, plan) if self.learning else plan.worth

    def each_combo(self, table: Table, plan: Plan) -> float:
        total = 0.0
        while plan.rest is not None:
            total += self.entry(table, 0, sort_of(plan.combo), rank_of(plan.combo))
            plan = plan.rest
        return total


def chances_of(ratings: list[float]) -> list[float]:
    most = max(ratings)
    odds, total = [exp(rating - most) for rating in ratings], 0.0
    for each in odds:
        total += each
    return [each / total for each in odds]


def sort_of(combo: i64) -> i64:
    return 0 if combo & 1 else kind_of(combo)


def role_of(table: Position, seat: int) -> i64:
    if table.out:
        if len(table.out) > 1:
            return DUEL
        return PARTNER_OUT if table.out[0] == partner_of(seat) else OPPONENT_OUT
    stakes = table.stakes
    opposed = stakes[after(seat)] + stakes[after(seat, 3)] > 0
    if stakes[seat]:
        return RIVAL_CALLER if opposed else CALLER
    if stakes[partner_of(seat)]:
        return SUPPORTER
    return DEFENDER if opposed else NO_CALL


def stance_of(table: Position, seat: int) -> i64:
    if not table.top:
        return LEADING
    return ON_OPPONENT if (table.owner ^ seat) & 1 else ON_PARTNER


def size_band(size: i64) -> i64:
    if size < 4:
        return size
    return 4 if size < 6 else 5 if size < 9 else 6 if size < 12 else 7


def power_of(hand: i64) -> i64:
    """Two for an ace, and three for the Phoenix, the Dragon or a bomb."""
    power = 2 * count(hand & of_rank(ACE)) + 3 * count(hand & (PHOENIX | DRAGON))
    return at_most(power + 3 if has_bomb(hand) else power, POWERS - 1)


def at_most(number: i64, limit: i64) -> i64:
    return number if number < limit else limit
