"""Rates the calls and the gifts."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.bot.features import (
    CALLER,
    RIVAL_CALLER,
    power_of,
    role_of,
    size_band,
    stance_of,
)
from hoitoi.games.tichu.bot.policy.rating import Rater, total_over
from hoitoi.games.tichu.rules.cards import ACE, DOG, MAHJONG, PHOENIX, SUITED, highest_rank, of_rank
from hoitoi.games.tichu.rules.combinations import DRAGON_RANK
from hoitoi.games.tichu.rules.moves import GRAND_YES, TICHU
from hoitoi.games.tichu.rules.position import HAND, SEATS, Position, after

TAKERS: Final = [2, 1, 3]  # seats after the giver, in the order in which their cards are chosen
TO_A_RIVAL_CALLER: Final = 4


class GrandRater(Rater):
    hand: i64
    role: i64

    def look(self, position: Position, seat: int) -> None:
        self.hand, self.role = position.hands[seat], role_of(position, seat)

    def rate(self, option: i64) -> float:
        if option != GRAND_YES:
            return 0.0
        weights, hand = self.weights, self.hand
        rating = weights.grand_power.at(0, 0, power_of(hand))
        rating += weights.grand_role.at(0, 0, self.role)
        for special in range(4):
            if hand >> special & 1:
                rating += weights.grand_cards.at(0, 0, special)
        for _ in range(size_of(hand & of_rank(ACE - 1))):
            rating += weights.grand_kings.at(0, 0, 0)
        return rating


class CallRater(Rater):
    """Tichu, just before the seat's first play."""

    position: Position
    seat: int

    def look(self, position: Position, seat: int) -> None:
        self.position, self.seat = position, seat

    def rate(self, option: i64) -> float:
        if option != TICHU:
            return 0.0
        weights, position, seat = self.weights, self.position, self.seat
        rating = total_over(self.planner.plan(position.hands[seat]), weights.call_held)
        rating += weights.call_power.at(0, 0, power_of(position.hands[seat]))
        rating += weights.call_role.at(0, stance_of(position, seat), role_of(position, seat))
        for step in range(1, SEATS):
            size = size_band(position.size(after(seat, step)))
            rating += weights.call_sizes.at(0, step - 1, size)
        return rating


class GiftRater(Rater):
    """One card. Those already chosen are missing from the hand, which tells whose it is."""

    hand: i64
    turn: i64
    calls: i64

    def look(self, position: Position, seat: int) -> None:
        self.hand = position.hands[seat]
        self.turn = HAND - size_of(self.hand)
        role = role_of(position, seat)
        self.calls = CALLER if role == RIVAL_CALLER else role
        if self.turn and position.stakes[after(seat, TAKERS[self.turn])]:
            self.calls = TO_A_RIVAL_CALLER

    def rate(self, option: i64) -> float:
        weights, hand, face = self.weights, self.hand, _face_of(option)
        alike: i64 = size_of(hand & of_rank(face)) - 1 if option & SUITED else 0
        rating = self.planner.plan(hand - option).worth
        rating += weights.gift_face.at(self.turn, self.calls, face)
        rating += weights.gift_held.at(1 if self.turn else 0, alike, face)
        if self.turn == 0:
            rating += weights.gift_power.at(0, power_of(hand) >> 1, face)
        return rating


def _face_of(card: i64) -> i64:
    if card & SUITED or card == MAHJONG:
        return highest_rank(card)
    if card == DOG:
        return 0
    return DRAGON_RANK + 1 if card == PHOENIX else DRAGON_RANK
