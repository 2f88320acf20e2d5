"""Plays a round out quickly, every seat by the learned ratings."""

from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.games.tichu.bot.heuristic.player import dragon_gift, usual_wish
from hoitoi.games.tichu.bot.policy.opening import CallRater, GiftRater, GrandRater
from hoitoi.games.tichu.bot.policy.options import distinct_cards, options_in_turn
from hoitoi.games.tichu.bot.policy.rating import Hands, Rater, chances_of
from hoitoi.games.tichu.bot.policy.tricks import PlayRater
from hoitoi.games.tichu.bot.weights import Weights
from hoitoi.games.tichu.rules import refusals as referee
from hoitoi.games.tichu.rules.cards import MAHJONG
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    GRAND_NO,
    GRAND_YES,
    PASS,
    SEATS,
    TICHU,
    gift_of,
    with_wish,
)
from hoitoi.games.tichu.rules.plays import add_bombs, has_bomb
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    GRAND,
    LEAD,
    NOBODY,
    Position,
    after,
    partner_of,
)

ANY_TOTAL: Final = -(10**9)  # as the target, it ends the game with the round
FINE: Final = 1 << 24  # steps in a chance from 0 to 1


class Policy:
    def __init__(self, weights: Weights) -> None:
        self.hands = hands = Hands(weights)
        self.grands = GrandRater(weights, hands)
        self.gifts = GiftRater(weights, hands)
        self.calls = CallRater(weights, hands)
        self.plays = PlayRater(weights, hands)

    def choose(self, rater: Rater, table: Position, seat: int, options: list[int]) -> int:
        rater.look(table, seat)
        return rater.best(options)

    def open_round(self, table: Position) -> None:
        while table.phase == GRAND:
            answer = self.choose(self.grands, table, table.mover, [GRAND_NO, GRAND_YES])
            table.perform(table.mover, answer)
        while table.phase == EXCHANGE:
            table.perform(table.mover, self.gift(table, table.mover))

    def finish_round(self, table: Position, waiting: int = NOBODY) -> None:
        """It leaves the game over, with the round in the totals. `waiting` has just not bombed."""
        end_with_round(table)
        if table.phase < LEAD:
            self.open_round(table)
        while not table.is_over:
            if table.phase < COLLECTING:
                self._take_turn(table, table.mover)
            elif table.phase > COLLECTING or not self._bombed(table, waiting):
                seat = table.mover
                gives = referee.dragon_has_won(table)
                table.perform(seat, dragon_gift(table, seat) if gives else COLLECT)
            waiting = NOBODY

    def gift(self, table: Position, seat: int) -> int:
        hand, cards = table.hands[seat], []
        for _ in range(SEATS - 1):
            cards.append(self.choose(self.gifts, table, seat, distinct_cards(table.hands[seat])))
            table.hands[seat] -= cards[-1]
        table.hands[seat] = hand
        return gift_of([cards[1], cards[0], cards[2]], hand)

    def _take_turn(self, table: Position, seat: int) -> None:
        options = options_in_turn(table, seat, self.hands)
        move = options[0] if len(options) == 1 else self.choose(self.plays, table, seat, options)
        if move != PASS:
            self._consider_calling(table, seat)
        table.perform(seat, with_wish(move, usual_wish(table, seat)) if move == MAHJONG else move)

    def _bombed(self, table: Position, waiting: int) -> bool:
        for step in range(1, SEATS):
            seat = after(table.mover, step)
            if seat != waiting and has_bomb(table.hands[seat]):
                options = [PASS]
                add_bombs(options, table.hands[seat], table.top)
                move = self.choose(self.plays, table, seat, options)
                if move != PASS:
                    self._consider_calling(table, seat)
                    table.perform(seat, move)
                    return True
        return False

    def _consider_calling(self, table: Position, seat: int) -> None:
        if (
            call_is_open(table, seat)
            and self.choose(self.calls, table, seat, [PASS, TICHU]) == TICHU
        ):
            table.perform(seat, TICHU)


def end_with_round(table: Position) -> None:
    """Saves dealing the next."""
    table.target, table.play_on_ties = ANY_TOTAL, False


def call_is_open(table: Position, seat: int) -> bool:
    """Whether a call is legal, could be won, and would not be against the partner's."""
    return table.may_call(seat) and not table.out and not table.stakes[partner_of(seat)]


class Decision:
    def __init__(self, rater: Rater, table: Position, seat: int, options: list[int]) -> None:
        copy = table.clone()
        assert isinstance(copy, Position)
        self.rater, self.table, self.seat, self.options = rater, copy, seat, options
        rater.look(table, seat)
        self.ratings = [rater.rate(option) for option in options]
        self.chances = chances_of(self.ratings)
        self.taken = 0


class Learner(Policy):
    """For `tools/train/tichu.py`, and here to be compiled. It explores, and notes what it did."""

    def __init__(self, weights: Weights, chance: Chance) -> None:
        super().__init__(weights)
        self.chance = chance
        self.decisions: list[Decision] = []

    def choose(self, rater: Rater, table: Position, seat: int, options: list[int]) -> int:
        decision = Decision(rater, table, seat, options)
        left = self.chance.pick(FINE) / FINE - decision.chances[0]
        while left >= 0.0 and decision.taken + 1 < len(options):
            decision.taken += 1
            left -= decision.chances[decision.taken]
        self.decisions.append(decision)
        return options[decision.taken]

    def learn(self, decisions: list[Decision], gain: float, curiosity: float) -> None:
        """The policy gradient, where seats 0 and 2 did `gain` points better than usual.

        `curiosity` is the price of entropy, in points: it keeps near rivals' ratings near.
        """
        for decision in decisions:
            chances, ratings, mean = decision.chances, decision.ratings, 0.0
            for index in range(len(chances)):
                mean += chances[index] * ratings[index]
            own, slopes = -gain if decision.seat & 1 else gain, []
            for index in range(len(chances)):
                slope = -chances[index] * (own + curiosity * (ratings[index] - mean))
                slope += own if index == decision.taken else 0.0
                slopes.append(slope if abs(slope) > 0.02 else 0.0)
            decision.rater.look(decision.table, decision.seat)
            decision.rater.learn(decision.options, slopes)
