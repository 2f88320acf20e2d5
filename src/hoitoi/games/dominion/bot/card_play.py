"""Plays every card and answers every question. What to buy or gain is left to a subclass."""

from mypy_extensions import mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.dominion.bot.answers import answer
from hoitoi.games.dominion.bot.plays import action_to_play, treasure_to_play
from hoitoi.games.dominion.bot.shopper import Shopper
from hoitoi.games.dominion.rules.actions import BUY, END, PLAY, PLAY_TREASURES
from hoitoi.games.dominion.rules.card import NO_CARD
from hoitoi.games.dominion.rules.moves import playable
from hoitoi.games.dominion.rules.position import Position


@mypyc_attr(serializable=True)
class CardPlayer(Shopper):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        me, kingdom, question = state.seats[seat], state.kingdom, state.question
        if question is not None:
            return answer(self, state, me, question)
        if not state.buys:
            return END
        kinds, card = playable(state), NO_CARD
        if actions := kinds & kingdom.actions:
            card = action_to_play(self, state, me, actions)
        if card == NO_CARD and (singly := kinds & kingdom.treasures & ~kingdom.plain_kinds):
            card = treasure_to_play(self, state, me, singly)
        if card != NO_CARD:
            return PLAY + card
        if kinds & kingdom.plain_kinds:
            return PLAY_TREASURES
        card = self.to_buy(state, me)
        return END if card == NO_CARD else BUY + card
