"""Plays a round out quickly, every seat by the learned ratings."""

from typing import Final

from hoitoi.games.tichu.bot.heuristic.player import dragon_gift, usual_wish
from hoitoi.games.tichu.bot.policy.opening import CallRater, GiftRater, GrandRater
from hoitoi.games.tichu.bot.policy.options import distinct_cards, options_in_turn
from hoitoi.games.tichu.bot.policy.rating import FixedPlanner, Rater
from hoitoi.games.tichu.bot.policy.tricks import PlayRater
from hoitoi.games.tichu.bot.weights import PolicyWeights
from hoitoi.games.tichu.rules.cards import MAHJONG
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    gift_of,
    with_wish,
)
from hoitoi.games.tichu.rules.plays import add_bombs, has_bomb
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    GRAND,
    NOBODY,
    SEATS,
    Position,
    after,
    partner_of,
)

ANY_TOTAL: Final = -(10**9)  # as the target, it ends the game with the round
FINE: Final = 1 << 24  # steps in a chance from 0 to 1


class Policy:
    def __init__(self, weights: PolicyWeights) -> None:
        self.planner = planner = FixedPlanner(weights)
        self.grands = GrandRater(weights, planner)
        self.gifts = GiftRater(weights, planner)
        self.calls = CallRater(weights, planner)
        self.plays = PlayRater(weights, planner)

    def choose(self, rater: Rater, position: Position, seat: int, options: list[int]) -> int:
        rater.look(position, seat)
        return rater.best(options)

    def open_round(self, position: Position) -> None:
        while position.phase == GRAND:
            answer = self.choose(self.grands, position, position.mover, [GRAND_NO, GRAND_YES])
            position.perform(position.mover, answer)
        while position.phase == EXCHANGE:
            position.perform(position.mover, self.gift(position, position.mover))

    def finish_round(self, position: Position, waiting: int = NOBODY) -> None:
        """It leaves the game over, with the round in the totals. `waiting` has just not bombed."""
        end_with_round(position)
        if not position.play_has_begun():
            self.open_round(position)
        while not position.is_over:
            if position.phase < COLLECTING:
                self._take_turn(position, position.mover)
            elif position.phase > COLLECTING or not self._bombed(position, waiting):
                seat = position.mover
                gives = position.dragon_is_on_top()
                position.perform(seat, dragon_gift(position, seat) if gives else COLLECT)
            waiting = NOBODY

    def gift(self, position: Position, seat: int) -> int:
        hand, cards = position.hands[seat], []
        for _ in range(SEATS - 1):
            cards.append(
                self.choose(self.gifts, position, seat, distinct_cards(position.hands[seat]))
            )
            position.hands[seat] -= cards[-1]
        position.hands[seat] = hand
        return gift_of([cards[1], cards[0], cards[2]], hand)

    def _take_turn(self, position: Position, seat: int) -> None:
        options = options_in_turn(position, seat, self.planner)
        move = options[0] if len(options) == 1 else self.choose(self.plays, position, seat, options)
        if move != PASS:
            self._consider_calling(position, seat)
        position.perform(
            seat, with_wish(move, usual_wish(position, seat)) if move == MAHJONG else move
        )

    def _bombed(self, position: Position, waiting: int) -> bool:
        for step in range(1, SEATS):
            seat = after(position.mover, step)
            if seat != waiting and has_bomb(position.hands[seat]):
                options = [PASS]
                add_bombs(options, position.hands[seat], position.top)
                move = self.choose(self.plays, position, seat, options)
                if move != PASS:
                    self._consider_calling(position, seat)
                    position.perform(seat, move)
                    return True
        return False

    def _consider_calling(self, position: Position, seat: int) -> None:
        if (
            call_is_open(position, seat)
            and self.choose(self.calls, position, seat, [PASS, TICHU]) == TICHU
        ):
            position.perform(seat, TICHU)


def end_with_round(position: Position) -> None:
    """Saves dealing the next."""
    position.target, position.play_on_ties = ANY_TOTAL, False


def call_is_open(position: Position, seat: int) -> bool:
    """Whether a call is legal, could be won, and would not be against the partner's."""
    return position.may_call(seat) and not position.out and not position.stakes[partner_of(seat)]
