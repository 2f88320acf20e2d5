"""Plays every seat of a sampled game, a turn in a few dozen microseconds."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, members
from hoitoi.games.pandemic.bot import event_cards
from hoitoi.games.pandemic.bot.features import Team
from hoitoi.games.pandemic.bot.heuristic import player as heuristic
from hoitoi.games.pandemic.bot.policy.chains import Chain
from hoitoi.games.pandemic.bot.policy.jobs import Agenda
from hoitoi.games.pandemic.bot.weights import PolicyWeights
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import STEPS
from hoitoi.games.pandemic.rules.cards import AIRLIFT, CITY_CARDS, FREE_LAB
from hoitoi.games.pandemic.rules.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    IN_EPIDEMIC,
    INFECTING,
    Position,
)

OPENING_EVENTS: Final = 1 << AIRLIFT | 1 << FREE_LAB  # those that can start a turn's plan


class Policy:
    def __init__(self, position: Position, weights: PolicyWeights) -> None:
        self.position = position
        self.weights = weights
        self.withheld = 0  # events that are not played in this turn

    def play(self, last_turn: int) -> None:
        position, turn = self.position, self.position.turn
        while not position.is_over and position.turn <= last_turn:
            if position.turn != turn:
                self.withheld = 0
            if position.phase == ACTING and position.actions_left:
                self._act()
            elif not self._ward_off():
                position.perform(position.mover, self.routine_move())

    def carry_out(self, seat: int, moves: list[int]) -> None:
        """Make the moves, until something holds up the turn."""
        position = self.position
        for move in moves:
            kind = move & act.KIND
            position.perform(self._holder(kind) if act.is_event(kind) else seat, move)
            if position.phase == ANSWERING and kind != act.ASK:
                position.perform(position.mover, act.ACCEPT)
            if position.phase != ACTING or position.is_over or seat != position.current:
                return

    def routine_move(self) -> int:
        """The awaited seat's, when it has no actions to plan."""
        position = self.position
        if position.phase == ARRANGING:
            return event_cards.harmless_first(position)
        if position.phase == ANSWERING:
            return heuristic.answer(position, position.mover, False)
        if position.phase != DISCARDING:
            return act.CONTINUE
        loss, discard = discards(position, position.mover, self.weights)[0]
        event = (
            self.spare_event(position.mover) if loss > self.weights.event_kept else act.NO_ACTION
        )
        return discard if event == act.NO_ACTION else event

    def spare_event(self, seat: int) -> int:
        """The best use of an event from the hand, to make room in it; or NO_ACTION."""
        position = self.position
        events = position.hands[seat] & position.playable_events()
        if events != 1 << AIRLIFT:
            return event_cards.any_event(position, seat) if events else act.NO_ACTION
        pawn = (
            position.current if position.actions_left else (position.current + 1) % position.players
        )
        if pawn == seat or not has(position.decliners, pawn):
            agenda = Agenda(
                position, seat, pawn, position.roles[pawn].actions, events, self.weights
            )
            for plan in Chain(agenda).all_plans():
                if plan.moves[0] & act.KIND == act.PLAY_AIRLIFT:
                    return plan.moves[0]
        return act.NO_ACTION

    def _act(self) -> None:
        position, seat = self.position, self.position.current
        if (
            not position.open_hands
            and (ask := heuristic.ask_on_the_off_chance(position, seat)) >= 0
        ):
            position.perform(seat, ask)
            return
        events: i64 = 0
        for holder in range(position.players):
            if holder == seat or position.is_start_of_turn():
                events |= position.events_of(holder)
        events &= ~self.withheld
        agenda = Agenda(position, seat, seat, position.actions_left, events, self.weights)
        self.carry_out(seat, Chain(agenda).best_plan().moves)

    def _ward_off(self) -> bool:
        """Whether somebody plays an event against an epidemic or an infection."""
        position = self.position
        if position.phase == IN_EPIDEMIC or (position.phase == INFECTING and not position.turned):
            for seat in range(position.players):
                if position.events_of(seat) & ~(self.withheld | OPENING_EVENTS):
                    event = event_cards.due_event(position, seat)
                    if event != act.NO_ACTION:
                        position.perform(seat, event)
                        return True
        return False

    def _holder(self, kind: int) -> int:
        card, seat = act.card_played_by(kind), 0
        while not has(self.position.events_of(seat), card):
            seat += 1
        return seat


def discards(position: Position, seat: int, weights: PolicyWeights) -> list[tuple[float, int]]:
    """Each city card's discard with what it loses, the least first; of equals, the farthest."""
    team, steps = Team(position, seat, weights), STEPS[position.pawns[seat]]
    return sorted(
        [
            (team.loss(seat, card) - steps[card] / 100, act.DISCARD + card * act.TARGET)
            for card in members(position.hands[seat] & CITY_CARDS)
        ]
    )
