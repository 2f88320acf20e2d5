"""For any kingdom: the heuristic proposes, and each purchase is judged by whole games."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.guide import LONGEST_PLAYOUT, Guide, share_of_win
from hoitoi.core.logistic import logistic
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot.alternatives import alternatives
from hoitoi.games.dominion.bot.card_values import is_late, worth
from hoitoi.games.dominion.bot.endgame import best_ending, chief_rival, is_ending, margin, would_end
from hoitoi.games.dominion.bot.heuristic import FORCE_END_TURN, Heuristic
from hoitoi.games.dominion.bot.reasons.moves import reason_for
from hoitoi.games.dominion.rules.actions import BUY, END, GAIN, card_of, verb_of
from hoitoi.games.dominion.rules.card import CARDS, COPPER, CURSE, NO_CARD, VICTORY
from hoitoi.games.dominion.rules.position import Position

MOST_CHOICES: Final = 5
GAMES_A_TRIAL: Final = 3  # a game costs less than the sample that it starts from
TRUST: Final = 3.0  # the head start of the heuristic's move
CLOSE: Final = 8.0  # half points: the scale on which a narrow win counts for less than a wide one


@mypyc_attr(serializable=True)
class PlayoutGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.heuristic = Heuristic(0)
        self.first = END

    def choices(self) -> list[int]:
        position = self.position
        first = self.first = self.heuristic.decide(position, self.seat)
        moves = [first]
        if position.turn() < FORCE_END_TURN and (first == END or verb_of(first) == BUY):
            lead, card = best_ending(position, position.coins, position.buys)
            if position.buys and (lead > 0 or is_ending(position)):
                self.first = END if card == NO_CARD else BUY + card
                moves = [self.first]
            else:
                moves += self._other_gets(BUY)
        elif verb_of(first) == GAIN:
            moves += self._other_gets(GAIN)
        if self.coaching:
            moves += [
                move for move in alternatives(position, self.seat, first) if move not in moves
            ]
        return moves[:MOST_CHOICES]

    def head_start(self, choice: int) -> float:
        return 0.0 if choice == self.first else -TRUST * min(1.0, self.playouts / 100)

    def trial(self, world: State, choice: int, seed: int) -> float:
        world.perform(self.seat, choice)
        total = 0.0
        for game in range(GAMES_A_TRIAL):
            total += self.play_on(world.clone(), seed + (game << 44))
        return total / GAMES_A_TRIAL

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        turns = -1
        for _ in range(LONGEST_PLAYOUT):
            if world.is_over:
                return self._result(world)
            if turns != world.turns_played:
                # One seat's extra shuffle must not change the luck of all later turns.
                turns = world.turns_played
                world.chance = seeded(seed + (turns << 32))
            seat = world.first_awaited()
            world.perform(seat, self.heuristic.decide(world, seat))
        return 1.0 / world.players

    def reason(self, choice: int) -> Message:
        return reason_for(self.position, self.position.seats[self.seat], choice)

    def _result(self, ended: Position) -> float:
        """Far from the end, the margin says more about a move than the bare result does."""
        if self.coaching or is_late(self.position):
            return share_of_win(ended, self.seat)
        me = ended.seats[self.seat]
        return logistic(margin(me, chief_rival(ended, me)) / CLOSE)

    def _other_gets(self, verb: int) -> list[int]:
        """The likeliest first: dear cards, and late in the game those that score."""
        position, me = self.position, self.position.seats[self.seat]
        rated: list[tuple[int, int]] = []
        for move in position.moves(self.seat):
            card = card_of(move)
            if verb_of(move) != verb or move == self.first or card in (COPPER, CURSE):
                continue
            rating = worth(position, me, card) + 4 * CARDS[card].cost
            if position.kingdom.is_a(card, VICTORY):
                rating += 30 if is_late(position) else 2 * (position.turn() - 6)
            if not would_end(position, card) or verb == GAIN:
                rated.append((-rating, move))
        return [move for _, move in sorted(rated)]
