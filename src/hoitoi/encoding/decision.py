"""A game as one seat's decision after another, each a choice among the fixed actions."""

from __future__ import annotations

import operator
from typing import Any, Final, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has
from hoitoi.core.bot import clockwise_after
from hoitoi.core.errors import IllegalMove, quote
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.encoding.actions import DECLINE, DONE, Encoding
from hoitoi.encoding.observation import FLOAT, NONE, Observation

FIFTH: Final[float] = FLOAT.unpack(FLOAT.pack(1 / 5))[0]  # version 1 adds these up as float32


@final
class Scheme:
    """What all the games of one set-up share."""

    def __init__(self, encoding: Encoding, max_moves: int, skip_forced: bool) -> None:
        self.encoding = encoding
        self.max_moves: i64 = max_moves
        self.skip_forced = skip_forced
        self.actions: i64 = len(encoding.actions)
        self.spells = encoding.longest_move > 1
        self.decline: i64 = encoding.numbers.get(DECLINE, NONE)

    def __reduce__(self) -> tuple[Any, ...]:
        return Scheme, (self.encoding, self.max_moves, self.skip_forced)

    def spell(self, state: State, seat: int, move: int) -> list[int]:
        """A legal move's actions in full. `done` ends them, so that none begins another move."""
        actions: list[int] = [self.encoding.action(state, seat, move, 0)]
        while self.spells and actions[-1] != self.encoding.numbers[DONE]:
            actions.append(self.encoding.action(state, seat, move, len(actions)))
        return actions


@final
class Decision:
    """Seats that may interrupt are asked first, clockwise from the awaited one, and then it is."""

    def __init__(self, scheme: Scheme, state: State, moves_made: i64 = 0) -> None:
        self.scheme = scheme
        self.state = state
        self.moves_made = moves_made
        self.seat: i64 = NONE  # who is to act: nobody at the end, or at the cap
        self.awaited: i64 = NONE
        self.unasked: i64 = 0  # the seats whose offer of an interrupt is still to come
        # These two are replaced, never changed, so copies share them.
        self.spelled: list[int] = []
        self.fitting: list[int] = []  # the seat's moves that begin with `spelled`
        self._open()

    def _open(self) -> None:
        state, scheme = self.state, self.scheme
        if self.spelled:
            self.spelled = []
        if state.is_over or self.moves_made >= scheme.max_moves:
            self.seat, self.awaited, self.fitting = NONE, NONE, []
            return
        self.seat = self.awaited = state.first_awaited()
        # Who is asked follows from public facts, so being asked shows nobody's bomb.
        if scheme.decline != NONE:
            self.unasked = scheme.encoding.may_interrupt(state) & ~bit(self.awaited)
        self._ask_next()

    def _ask_next(self) -> None:
        if not self.unasked:
            self.seat = self.awaited
            self.fitting = self.state.moves(self.seat)
            return
        while not has(self.unasked, self.seat):
            self.seat = (self.seat + 1) % self.state.players
        self.unasked &= ~bit(self.seat)
        self.fitting = self.scheme.encoding.interrupts(self.state, self.seat)

    def queue(self) -> list[int]:
        """The seats that are to be asked before the next move, if all decline."""
        if not self.is_offer():
            return [] if self.seat == NONE else [self.seat]
        others = clockwise_after(self.seat, self.state.players)
        return [self.seat, *[seat for seat in others if has(self.unasked, seat)], self.awaited]

    def is_offer(self) -> bool:
        return self.seat != self.awaited

    def may_decline(self) -> bool:
        return self.is_offer() and not self.spelled

    # The legal actions

    def write_mask(self, mask: bytearray, first: i64) -> None:
        encoding, state, seat, step = self.scheme.encoding, self.state, self.seat, len(self.spelled)
        for move in self.fitting:
            mask[first + encoding.action(state, seat, move, step)] = 1
        if self.may_decline():
            mask[first + self.scheme.decline] = 1

    def legal(self) -> list[int]:
        mask = bytearray(self.scheme.actions)
        self.write_mask(mask, 0)
        return [action for action in range(len(mask)) if mask[action]]

    def _only_action(self) -> i64:
        if self.may_decline():
            return NONE if self.fitting else self.scheme.decline
        encoding, state, seat, step = self.scheme.encoding, self.state, self.seat, len(self.spelled)
        only: i64 = NONE
        for move in self.fitting:
            action = encoding.action(state, seat, move, step)
            if only != NONE and action != only:
                return NONE
            only = action
        return only

    def refusal(self, action: object) -> IllegalMove:
        if self.seat == NONE:
            return self.state.illegal("over")
        names, number = self.scheme.encoding.actions, action_number(action)
        if 0 <= number < len(names):
            problem = f'Action {number} ("{names[number]}") is not legal for seat {self.seat} now.'
        else:
            last = len(names) - 1
            problem = f"An action is a whole number from 0 to {last}, not {quote(action)}."
        return IllegalMove(problem, Message("refuse.not_legal", {}))

    # Acting

    def take(self, action: i64) -> i64:
        """Returns the move to make as soon as only one fits what is spelled, and else `NONE`."""
        if action == self.scheme.decline and self.may_decline():
            self._ask_next()
            return NONE
        encoding, state, seat, step = self.scheme.encoding, self.state, self.seat, len(self.spelled)
        fitting: list[int] = []
        for move in self.fitting:
            if encoding.action(state, seat, move, step) == action:
                if not self.scheme.spells:
                    return move
                fitting.append(move)
        if not fitting:
            raise self.refusal(action)
        if len(fitting) == 1:
            return fitting[0]
        self.spelled, self.fitting = [*self.spelled, action], fitting
        return NONE

    def make(self, move: i64) -> None:
        self.state.perform(self.seat, move)
        self.moves_made += 1
        self._open()

    def step(self, action: i64) -> None:
        while action != NONE:
            move = self.take(action)
            if move != NONE:
                self.make(move)
            action = self._only_action() if self.scheme.skip_forced else NONE

    def start(self) -> None:
        if self.scheme.skip_forced:
            self.step(self._only_action())

    def actions_for(self, move: int | None) -> list[int]:
        """The actions that make the move, or decline for None; empty if none can."""
        if move is None or move not in self.fitting:
            return [self.scheme.decline] if self.may_decline() else []
        trial, actions = self.copy(), list[int]()
        for action in self.scheme.spell(self.state, self.seat, move)[len(self.spelled) :]:
            if not (self.scheme.skip_forced and trial._only_action() == action):
                actions.append(action)
            if trial.take(action) != NONE:
                break
        return actions

    # Observing

    def observe(self, out: Observation) -> None:
        scheme, seat = self.scheme, out.seat
        scheme.encoding.observe(self.state, seat, out)
        if scheme.decline != NONE:
            out.flag("interrupting", seat == self.seat and self.is_offer())
        if scheme.spells:
            out.table("spelled", 2, scheme.actions)
            if seat == self.seat and self.spelled:
                self._write_spelled(out)

    def _write_spelled(self, out: Observation) -> None:
        """How often each action was taken, and its last place."""
        spelled = self.spelled
        for step, action in enumerate(spelled):
            if spelled.index(action) == step:
                out.put(action, 1, 5)
            else:
                out.add(action, FIFTH)
            out.put(self.scheme.actions + action, step + 1, 10)

    # Copies

    def copy(self) -> Decision:
        """It shares the engine's state, which must be replaced before a move is made."""
        twin = Decision(self.scheme, self.state, self.scheme.max_moves)
        twin.moves_made, twin.seat, twin.awaited = self.moves_made, self.seat, self.awaited
        twin.unasked, twin.spelled, twin.fitting = self.unasked, self.spelled, self.fitting
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return resumed, (self.scheme, self.state, self.moves_made, self.seat, self.spelled)

    def sample(self, seat: int, seed: int) -> Decision:
        """The same decision for all that `seat` knows. Another seat begins its move again."""
        spelled = self.spelled if seat == self.seat else []
        return resumed(
            self.scheme, self.state.sample(seat, seed), self.moves_made, self.seat, spelled
        )


def resumed(
    scheme: Scheme, state: State, moves_made: int, seat: int, spelled: list[int]
) -> Decision:
    """The decision at which `seat` is asked, and has spelled so much."""
    decision = Decision(scheme, state, moves_made)
    while decision.seat != seat:
        decision.take(scheme.decline)
    for action in spelled:
        decision.take(action)
    return decision


def asking(scheme: Scheme, state: State, seat: int) -> Decision:
    """The seat's move or interrupt, whoever else is still to be asked."""
    decision = Decision(scheme, state)
    decision.seat, decision.unasked = seat, 0
    if seat in state.awaited():
        decision.awaited, decision.fitting = seat, state.moves(seat)
    else:
        decision.fitting = scheme.encoding.interrupts(state, seat)
    return decision


def action_number(action: Any) -> int:
    """`NONE` for anything but a whole number that could be an action."""
    try:
        number = operator.index(action)
    except TypeError:
        return NONE
    return number if 0 <= number < 1 << 31 else NONE
