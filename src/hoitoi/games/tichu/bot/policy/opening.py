"""Rates the calls and the gifts."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.tichu.bot.policy.rating import (
    CALLER,
    RIVAL_CALLER,
    Rater,
    power_of,
    role_of,
    size_band,
    stance_of,
)
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    count,
    highest_rank,
    of_rank,
)
from hoitoi.games.tichu.rules.combinations import DRAGON_RANK
from hoitoi.games.tichu.rules.moves import GRAND_YES, HAND, SEATS, TICHU
from hoitoi.games.tichu.rules.position import Position, after

TAKERS: Final = [2, 1, 3]  # seats after the giver, in the order in which their cards are chosen
TO_A_RIVAL_CALLER: Final = 4


class GrandRater(Rater):
    hand: i64
    role: i64

    def look(self, table: Position, seat: int) -> None:
        self.hand, self.role = table.hands[seat], role_of(table, seat)

    def rate(self, option: i64) -> float:
        if option != GRAND_YES:
            return 0.0
        weights, hand = self.weights, self.hand
        rating = self.entry(weights.grand_power, 0, 0, power_of(hand))
        rating += self.entry(weights.grand_role, 0, 0, self.role)
        for special in range(4):
            if hand >> special & 1:
                rating += self.entry(weights.grand_cards, 0, 0, special)
        for _ in range(count(hand & of_rank(ACE - 1))):
            rating += self.entry(weights.grand_kings, 0, 0, 0)
        return rating


class CallRater(Rater):
    """Tichu, just before the seat's first play."""

    table: Position
    seat: int

    def look(self, table: Position, seat: int) -> None:
        self.table, self.seat = table, seat

    def rate(self, option: i64) -> float:
        if option != TICHU:
            return 0.0
        weights, table, seat = self.weights, self.table, self.seat
        rating = self.each_combo(weights.call_held, self.hands.plan(table.hands[seat]))
        rating += self.entry(weights.call_power, 0, 0, power_of(table.hands[seat]))
        rating += self.entry(weights.call_role, 0, stance_of(table, seat), role_of(table, seat))
        for step in range(1, SEATS):
            size = size_band(table.size(after(seat, step)))
            rating += self.entry(weights.call_sizes, 0, step - 1, size)
        return rating


class GiftRater(Rater):
    """One card. Those already chosen are missing from the hand, which tells whose it is."""

    hand: i64
    turn: i64
    calls: i64

    def look(self, table: Position, seat: int) -> None:
        self.hand = table.hands[seat]
        self.turn = HAND - count(self.hand)
        role = role_of(table, seat)
        self.calls = CALLER if role == RIVAL_CALLER else role
        if self.turn and table.stakes[after(seat, TAKERS[self.turn])]:
            self.calls = TO_A_RIVAL_CALLER

    def rate(self, option: i64) -> float:
        weights, hand, face = self.weights, self.hand, _face_of(option)
        alike: i64 = count(hand & of_rank(face)) - 1 if option > DRAGON else 0
        rating = self.worth(self.hands.plan(hand - option))
        rating += self.entry(weights.gift_face, self.turn, self.calls, face)
        rating += self.entry(weights.gift_held, 1 if self.turn else 0, alike, face)
        if self.turn == 0:
            rating += self.entry(weights.gift_power, 0, power_of(hand) >> 1, face)
        return rating


def _face_of(card: i64) -> i64:
    if card > DRAGON or card == MAHJONG:
        return highest_rank(card)
    if card == DOG:
        return 0
    return DRAGON_RANK + 1 if card == PHOENIX else DRAGON_RANK
