"""The network proposes, and the next few turns are played to check it."""

from typing import Final, cast

from hoitoi.bots.network_guide import LARGE_BUDGET, NetworkGuide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot.alternatives import alternatives
from hoitoi.games.dominion.bot.reasons.moves import reason_for
from hoitoi.games.dominion.rules.actions import BUY, END, verb_of
from hoitoi.games.dominion.rules.card import CURSE
from hoitoi.games.dominion.rules.position import Position

FEW_TURNS: Final = 3
MORE_TURNS: Final = 5


class DominionGuide(NetworkGuide):
    def turn_of(self, world: State) -> int:
        return cast(Position, world).turns_played

    def turns_ahead(self) -> int:
        return MORE_TURNS if self.coaching or self.playouts >= LARGE_BUDGET else FEW_TURNS

    def alternatives(self, listed: list[int]) -> list[int]:
        position = cast(Position, self.state)
        if position.question is not None or not (listed[0] == END or verb_of(listed[0]) == BUY):
            return alternatives(position, self.seat, listed[0])
        if len(listed) > 1 or listed[0] == END:
            return []
        return self.ranked([move for move in position.moves(self.seat) if move != BUY + CURSE])

    def reason(self, choice: int) -> Message:
        position = cast(Position, self.state)
        return reason_for(position, position.seats[self.seat], choice)
