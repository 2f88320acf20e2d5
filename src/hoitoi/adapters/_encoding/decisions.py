"""A game as one seat's decision after another, each a choice among the fixed actions.

Nothing here changes once it is made, the engine's state included, so copies share it all.
"""

from __future__ import annotations

import operator
from functools import cached_property
from typing import Any, NamedTuple

from hoitoi.adapters._encoding.encoded_game import EncodedGame
from hoitoi.core.bot import clockwise_after
from hoitoi.core.errors import IllegalMove, quote
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.encoding import DECLINE, Floats


class Move(NamedTuple):
    seat: int
    number: int  # the engine's
    actions: tuple[int, ...]


class Decision:
    """`queue` is the seats still to be asked: any that may interrupt, then the awaited one."""

    def __init__(
        self,
        encoded: EncodedGame,
        state: State,
        moves_made: int,
        queue: tuple[int, ...],
        spelled: tuple[int, ...] = (),
        fitting: list[Move] | None = None,
    ) -> None:
        self.encoded = encoded
        self.state = state
        self.moves_made = moves_made
        self.queue = queue
        self.spelled = spelled
        self.fitting = fitting  # the moves that begin with `spelled`, once that is anything
        self.seat = queue[0] if queue else None  # None at the end, and at the cap
        self.is_offer = len(queue) > 1

    @staticmethod
    def first(encoded: EncodedGame, state: State, moves_made: int) -> Decision:
        """The first decision after a move, or after the set-up."""
        if state.is_over or moves_made >= encoded.max_moves:
            return Decision(encoded, state, moves_made, ())
        awaited = state.actors()[0]
        # Who is asked follows from the spectator's view, so being asked shows nobody's bomb.
        able = encoded.encoding.may_interrupt(state.view(None)) if encoded.has_interrupts else []
        offers = [seat for seat in clockwise_after(awaited, encoded.players) if seat in able]
        return Decision(encoded, state, moves_made, (*offers, awaited))

    @cached_property
    def choices(self) -> dict[int, list[Move]]:
        """Each legal action, with the moves that it may lead to. Declining leads to none."""
        choices: dict[int, list[Move]] = {}
        depth = len(self.spelled)
        for move in self.fitting or self._moves():
            choices.setdefault(move.actions[depth], []).append(move)
        if self.is_offer and not self.spelled:
            choices[self.encoded.encoding.actions.places[DECLINE]] = []
        return choices

    def _moves(self) -> list[Move]:
        state, seat = self.state, self.seat
        if seat is None:
            return []
        if self.is_offer and seat in state.actors():
            numbers = [state.parse(seat, text) for text in self.encoded.encoding.early_moves]
        else:
            numbers = state.legal(seat)
        return [Move(seat, number, self.encoded.spell(state, seat, number)) for number in numbers]

    def after(self, action: Any) -> Decision | Move:
        """The next decision; or the move to make, as soon as only one fits what is spelled."""
        number = self._checked(action)
        moves = self.choices[number]
        if len(moves) == 1:
            return moves[0]
        if not moves:
            return Decision(self.encoded, self.state, self.moves_made, self.queue[1:])
        spelled = (*self.spelled, number)
        return Decision(self.encoded, self.state, self.moves_made, self.queue, spelled, moves)

    def actions_for(self, number: int | None) -> list[int] | None:
        """The actions that make this move of the engine's, or decline for None, if any can."""
        for action, moves in self.choices.items():
            if number is None and not moves:
                return [action]
            if any(move.number == number for move in moves):
                following = self.after(action)
                rest = None if isinstance(following, Move) else following.actions_for(number)
                return [action, *(rest or [])]
        return None

    def own_part(self, seat: int) -> tuple[tuple[int, ...], bool]:
        """What the seat has spelled, and whether it is being offered an interrupt."""
        return (self.spelled, self.is_offer) if seat == self.seat else ((), False)

    def observation(self, seat: int) -> Floats:
        return self.encoded.observation(self.state.view(seat), *self.own_part(seat))

    def sample(self, seat: int, seed: int) -> Decision:
        """The same decision for all that `seat` knows. Another seat begins its move again."""
        state = self.state.sample(seat, seed)
        sampled = Decision(self.encoded, state, self.moves_made, self.queue)
        for action in self.own_part(seat)[0]:
            following = sampled.after(action)
            assert isinstance(following, Decision)  # the seat has the same moves in a sample
            sampled = following
        return sampled

    def _checked(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if number in self.choices:
            return number
        names = self.encoded.action_names
        if self.seat is None:
            raise self.state.illegal("over")
        if 0 <= number < len(names):
            problem = f'Action {number} ("{names[number]}") is not legal for seat {self.seat} now.'
        else:
            problem = (
                f"An action is a whole number from 0 to {len(names) - 1}, not {quote(action)}."
            )
        raise IllegalMove(problem, Message("refuse.not_legal", {}))
