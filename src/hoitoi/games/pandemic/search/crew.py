"""Plays every seat of a sampled game, a turn in a few dozen microseconds."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import event_play, heuristic
from hoitoi.games.pandemic.board import STEPS, members_of
from hoitoi.games.pandemic.cards import AIRLIFT, CITY_CARDS, FREE_LAB, SILENT_NIGHT
from hoitoi.games.pandemic.position import (
    ACTING,
    ACTIONS_A_TURN,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    IN_EPIDEMIC,
    INFECTING,
    Position,
)
from hoitoi.games.pandemic.search.chains import Chain
from hoitoi.games.pandemic.search.jobs import Agenda
from hoitoi.games.pandemic.search.survey import Team
from hoitoi.games.pandemic.search.tastes import Tastes

OPENING_EVENTS: Final = 1 << AIRLIFT | 1 << FREE_LAB  # those that can start a turn's plan


class Crew:
    def __init__(self, table: Position, tastes: Tastes) -> None:
        self.table = table
        self.tastes = tastes
        self.withheld = 0  # events that are not played in this turn

    def play(self, last_turn: int) -> None:
        table, turn = self.table, self.table.turn
        while not table.is_over and table.turn <= last_turn:
            if table.turn != turn:
                self.withheld = 0
            if table.phase == ACTING and table.actions_left:
                self._act()
            elif not self._ward_off():
                table.perform(table.mover, self.routine_move())

    def carry_out(self, seat: int, moves: list[int]) -> None:
        """Make the moves, until something holds up the turn."""
        table = self.table
        for move in moves:
            kind = move & act.KIND
            table.perform(self._holder(kind) if act.is_event(kind) else seat, move)
            if table.phase == ANSWERING and kind != act.ASK:
                table.perform(table.mover, act.ACCEPT)
            if table.phase != ACTING or table.is_over or seat != table.current:
                return

    def routine_move(self) -> int:
        """The awaited seat's, when it has no actions to plan."""
        table = self.table
        if table.phase == ARRANGING:
            return event_play.harmless_first(table)
        if table.phase == ANSWERING:
            return heuristic.answer(table, table.mover, False)
        if table.phase != DISCARDING:
            return act.CONTINUE
        loss, discard = discards(table, table.mover, self.tastes)[0]
        event = self.spare_event(table.mover) if loss > self.tastes.event_kept else act.NO_ACTION
        return discard if event == act.NO_ACTION else event

    def spare_event(self, seat: int) -> int:
        """The best use of an event from the hand, to make room in it; or NO_ACTION."""
        table = self.table
        events = table.hands[seat] & table.playable_events()
        if events != 1 << AIRLIFT:
            return event_play.any_event(table, seat) if events else act.NO_ACTION
        pawn = table.current if table.actions_left else (table.current + 1) % table.players
        if pawn == seat or not table.decliners >> pawn & 1:
            agenda = Agenda(table, seat, pawn, ACTIONS_A_TURN, events, self.tastes)
            for leg in Chain(agenda).first_legs():
                if leg.moves[0] & act.KIND == act.PLAY_AIRLIFT:
                    return leg.moves[0]
        return act.NO_ACTION

    def _act(self) -> None:
        table, seat = self.table, self.table.current
        if not table.open_hands and (ask := heuristic.ask_on_the_off_chance(table, seat)) >= 0:
            table.perform(seat, ask)
            return
        events: i64 = 0
        for holder in range(table.players):
            if holder == seat or table.actions_left == ACTIONS_A_TURN:
                events |= table.events_of(holder)
        events &= ~self.withheld
        agenda = Agenda(table, seat, seat, table.actions_left, events, self.tastes)
        self.carry_out(seat, Chain(agenda).best_leg().moves)

    def _ward_off(self) -> bool:
        """Whether somebody plays an event against an epidemic or an infection."""
        table = self.table
        if table.phase == IN_EPIDEMIC or (table.phase == INFECTING and not table.turned):
            for seat in range(table.players):
                if table.events_of(seat) & ~(self.withheld | OPENING_EVENTS):
                    event = event_play.timely_event(table, seat)
                    if event != act.NO_ACTION:
                        table.perform(seat, event)
                        return True
        return False

    def _holder(self, kind: int) -> int:
        card, seat = kind - act.PLAY_SILENT_NIGHT + SILENT_NIGHT, 0
        while not self.table.events_of(seat) >> card & 1:
            seat += 1
        return seat


def discards(table: Position, seat: int, tastes: Tastes) -> list[tuple[float, int]]:
    """Each city card's discard with what it loses, the least first; of equals, the farthest."""
    team, steps = Team(table, seat, tastes), STEPS[table.pawns[seat]]
    return sorted(
        [
            (team.loss(seat, card) - steps[card] / 100, act.DISCARD + card * act.TARGET)
            for card in members_of(table.hands[seat] & CITY_CARDS)
        ]
    )
