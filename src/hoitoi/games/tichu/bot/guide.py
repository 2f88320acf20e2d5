"""The network plays a few tricks on, or out the round, in worlds that explain the play."""

from typing import Final, cast

from hoitoi.bots.network_guide import LARGE_BUDGET, NetworkGuide
from hoitoi.core.bits import size_of
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.guide import WAIT
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.tichu.bot.beliefs import FINE, Worlds, odds_of_early_calls, take_back_others_gifts
from hoitoi.games.tichu.bot.choices import call_is_open
from hoitoi.games.tichu.bot.endgame import Ending, distinct_moves, is_short_duel, solve
from hoitoi.games.tichu.bot.heuristic.player import Heuristic, is_last_moment_to_bomb
from hoitoi.games.tichu.bot.reasons import Explainer
from hoitoi.games.tichu.bot.value import value_of_totals
from hoitoi.games.tichu.rules.cards import CARDS
from hoitoi.games.tichu.rules.moves import GRAND_YES, TICHU, moves_without_calls
from hoitoi.games.tichu.rules.position import COLLECTING, EXCHANGE, GRAND, Position

MOST_TO_SHOW: Final = 4
PLAUSIBLE: Final = 4.0  # the most doubt about a move that a small budget tries
LATE: Final = 26  # cards in all hands; from here playouts are short, and see more than the network
A_FEW_TRICKS: Final = 20  # moves
THE_WHOLE_ROUND: Final = 1000
FIRST_STEPS: Final = 24  # of the walk among worlds, before it is believed
STEPS: Final = 2  # between two worlds
COACH_STEPS: Final = 8  # the coach's standard errors need worlds that are less alike
MOST_DEALS: Final = 25  # in search of a hand that would have called


class TichuGuide(NetworkGuide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.is_late = state.play_has_begun() and CARDS - size_of(state.played()) <= LATE
        self.endings: dict[int, Ending] = {}
        self.worlds: Worlds | None = None

    def turn_of(self, world: State) -> int:
        return len(cast(Position, world).history)

    def turns_ahead(self) -> int:
        return THE_WHOLE_ROUND if self.is_late else A_FEW_TRICKS

    def choices(self) -> list[int]:
        position, seat = self.position, self.seat
        if seat not in position.awaited():
            return self._interrupts()
        if is_short_duel(position, seat):
            moves = self.ranked(distinct_moves(position))
            endings = self.endings = solve(position, seat, moves)
            if endings:
                moves.sort(key=lambda move: -endings[move].value)
                return moves[: MOST_TO_SHOW if self.coaching else 1]
        moves = super().choices()
        if self.coaching or self.is_late or self.playouts >= LARGE_BUDGET:
            return moves
        if position.phase == EXCHANGE:  # a small budget cannot tell gifts apart
            return moves[:1]
        return [move for move in moves if self.doubts[move] <= PLAUSIBLE]

    def _interrupts(self) -> list[int]:
        """A bomb waits for the last moment, and a call for the seat's first play."""
        position, seat = self.position, self.seat
        usual = Heuristic(0).decide_interrupt(position, seat)
        moves = [WAIT] if usual is None else [usual, WAIT]
        if self.coaching or is_last_moment_to_bomb(position, seat):
            moves += [bomb for bomb in moves_without_calls(position, seat) if bomb != usual]
        for move in moves:
            self.doubts[move] = 0.0 if move == moves[0] else 1.0
        if self.coaching and usual != TICHU and call_is_open(position, seat):
            moves.append(TICHU)
        return moves[:MOST_TO_SHOW]

    def alternatives(self, listed: list[int]) -> list[int]:
        position, seat = self.position, self.seat
        if position.phase == GRAND:
            return [GRAND_YES] if position.may_call(seat) else []
        return moves_without_calls(position, seat) if position.phase >= COLLECTING else []

    def choice_for(self, move: int) -> int:
        if self.endings and move not in self.endings:
            self.endings.update(solve(self.position, self.seat, [move]))
        return move

    def world(self, seed: int) -> State:
        if not self.position.play_has_begun():
            return self._world_before_play(seeded(seed))
        steps = COACH_STEPS if self.coaching else STEPS
        if self.worlds is None:
            self.worlds = Worlds(self.position, self.seat, self.features, self.network)
            steps = FIRST_STEPS
        return self.worlds.walk(steps, seeded(seed))

    def trial_batch(self, worlds: list[State], choices: list[int], seeds: list[int]) -> list[float]:
        if not all(choice in self.endings for choice in choices):
            return super().trial_batch(worlds, choices, seeds)
        endings = [self.endings[choice] for choice in choices]
        return [value_of_totals(each.ours, each.theirs, self.position.target) for each in endings]

    def reason(self, choice: int) -> Message:
        ending = self.endings.get(choice)
        if ending is not None and ending.goes_out and self._could_be_last():
            return Message("why.solved", {})
        return Explainer(self.position, self.seat).explain(choice)

    def _world_before_play(self, chance: Chance) -> Position:
        """The first deal on which the callers would have called, or else the likeliest."""
        likeliest, most = self.position, -1.0
        for _ in range(MOST_DEALS):
            world = cast(Position, super().world(chance.pick(FINE)))
            if world.phase == EXCHANGE:  # so that the others' gifts are sensible ones
                take_back_others_gifts(world, self.seat)
            odds = odds_of_early_calls(world, self.seat)
            if chance.pick(FINE) < odds * FINE:
                return world
            if odds > most:
                likeliest, most = world, odds
        return likeliest

    def _could_be_last(self) -> bool:
        return not all(ending.goes_out for ending in self.endings.values())
