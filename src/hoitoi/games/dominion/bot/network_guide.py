"""For the base set: the network proposes, and the next few turns are played to check it."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.guide import LONGEST_PLAYOUT, Guide, share_of_win
from hoitoi.core.logistic import logistic
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.dominion.bot.alternatives import alternatives
from hoitoi.games.dominion.bot.features import VALUE, features, output_for
from hoitoi.games.dominion.bot.heuristic import Heuristic
from hoitoi.games.dominion.bot.reasons.moves import reason_for
from hoitoi.games.dominion.bot.shortlist import shortlist
from hoitoi.games.dominion.bot.weights import trained_network
from hoitoi.games.dominion.rules.actions import (
    BUY,
    END,
    verb_of,
)
from hoitoi.games.dominion.rules.card import CURSE
from hoitoi.games.dominion.rules.position import Position

MOST_CHOICES: Final = 5
# A move's doubt is how far the network rates it below its favourite, in log odds.
MOST_DOUBT: Final = 7.0
UNLISTED: Final = 4.0  # the doubt about a move that is not on the shortlist
TRUST: Final = 2.0  # the head start for each unit of doubt
# A playout is this many turns, and then goes on to the seat's next decision. A longer one is
# noisier, but leans less on the network's estimate.
FEW_TURNS: Final = 3
MORE_TURNS: Final = 5
LARGE_BUDGET: Final = 1000


@mypyc_attr(serializable=True)
class NetworkGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.heuristic = Heuristic(0)
        self.network = trained_network()
        self.doubts: dict[int, float] = {}
        self.turns_ahead = MORE_TURNS if coaching or playouts >= LARGE_BUDGET else FEW_TURNS

    def choices(self) -> list[int]:
        position = self.position
        moves = shortlist(position, self.heuristic)
        ratings = self._ratings(position, moves) if len(moves) > 1 else [0.0]
        for at, move in enumerate(moves):
            self.doubts[move] = max(ratings) - ratings[at]
        moves.sort(key=lambda move: self.doubts[move])
        if self.coaching:
            moves += [move for move in self._alternatives(moves) if move not in moves]
        else:
            moves = [move for move in moves if self.doubts[move] <= MOST_DOUBT]
        return moves[:MOST_CHOICES]

    def head_start(self, choice: int) -> float:
        # A hint's chances include it, and over a few playouts it would swamp them.
        trust = TRUST * min(1.0, self.playouts / LARGE_BUDGET) if self.coaching else TRUST
        return -trust * self.doubts.get(choice, UNLISTED)

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        horizon = world.turns_played + self.turns_ahead
        world.perform(self.seat, choice)
        return self._play_until(world, horizon, seed)

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        return self._play_until(world, world.turns_played + 1, seed)

    def reason(self, choice: int) -> Message:
        return reason_for(self.position, self.position.seats[self.seat], choice)

    def _alternatives(self, listed: list[int]) -> list[int]:
        """What a person might well do, though the bot would not."""
        position = self.position
        if position.question is not None or not (listed[0] == END or verb_of(listed[0]) == BUY):
            return alternatives(position, self.seat, listed[0])
        if len(listed) > 1 or listed[0] == END:
            return []
        buys = [move for move in position.moves(self.seat) if move != BUY + CURSE]
        ratings = self._ratings(position, buys)
        return sorted(buys, key=lambda move: -ratings[buys.index(move)])

    def _ratings(self, position: Position, moves: list[int]) -> list[float]:
        return self.network.rate(features(position), [output_for(move) for move in moves])

    def _play_until(self, world: Position, horizon: int, seed: int) -> float:
        """Every seat plays the network's favourites, until `horizon` turns have been taken."""
        turns = -1
        for _ in range(LONGEST_PLAYOUT):
            if world.is_over:
                return share_of_win(world, self.seat)
            if turns != world.turns_played:
                # One seat's extra shuffle must not change the luck of all later turns.
                turns = world.turns_played
                world.chance = seeded(seed + (turns << 32))
            moves = shortlist(world, self.heuristic)
            best = 0
            if len(moves) > 1:
                if turns >= horizon and world.mover == self.seat:
                    return logistic(self.network.rate(features(world), [VALUE])[0])
                ratings = self._ratings(world, moves)
                best = ratings.index(max(ratings))
            world.perform(world.first_awaited(), moves[best])
        return 1.0 / world.players
