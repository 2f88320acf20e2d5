"""The course of a game of TransAmerica."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.errors import IllegalMove
from hoitoi.core.state import State
from hoitoi.games.transamerica.rules import events, notation, refusals
from hoitoi.games.transamerica.rules.board import (
    COSTS,
    IS_CITY,
    LINE_IDS,
    POINT_IDS,
    cost_of,
    line_ids,
    nearest_city,
    point_ids,
)
from hoitoi.games.transamerica.rules.moves import START, STOP, is_legal, legal_moves
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Count, Position
from hoitoi.games.transamerica.rules.railway import Railway, empty_railway
from hoitoi.games.transamerica.rules.view import View, observe, restore

BARRIER_ROUND: Final = 2
BARRIER_GAP: Final = 3  # the end mark moves up to this far below the lowest total


@final
@mypyc_attr(serializable=True)
class TransAmericaState(Position):
    # A round

    def start(self) -> None:
        self.read_options()
        self.totals = [self.setup.options["points"]] * self.players
        self.sheet = []
        self.end_mark = 0
        self.last_count = None
        self._deal()

    def _deal(self) -> None:
        decks = [deck.copy() for deck in self.decks()]
        for deck in decks:
            self.chance.shuffle(deck)
        self.deal_from(decks)
        self.railway = empty_railway(self.players)
        self.placing = True
        self.mover = self.opener()
        self.budget = BUILDING_POINTS
        self.passes = 0
        self.complete = []
        if self.events is not None:
            self.tell("round", events.Round(round=self.round(), opener=self.mover))
            for seat, hand in enumerate(self.hands):
                self.tell("deal", events.Hand(seat=seat, cities=point_ids(hand)), [seat])

    def _end_round(self) -> None:
        self._count()
        if min(self.totals) <= self.end_mark:
            self.is_over = True
            return
        if self.setup.options["barrier"] and len(self.sheet) == BARRIER_ROUND:
            self._move_barrier()
        self._deal()

    def _count(self) -> None:
        """Each seat loses a point for each point of track that it lacks."""
        seats, railway = range(self.players), self.railway
        missing = [self.missing(self.goals(seat)) for seat in seats]
        lost = [cost_of(lines) for lines in missing]
        self.last_count = Count(railway.markers.copy(), railway.tracks.copy(), self.hands, missing)
        self.sheet = [*self.sheet, lost]
        self.totals = [self.totals[seat] - lost[seat] for seat in seats]
        if self.events is not None:
            for seat in sorted(seats, key=lost.__getitem__):
                self._tell_count(seat, missing[seat])

    def _tell_count(self, seat: int, lines: list[int]) -> None:
        cities = point_ids(self.hands[seat])
        if lines:
            counted = events.Counted(
                seat=seat,
                cities=cities,
                lines=line_ids(lines),
                costs=[COSTS[line] for line in lines],
                cost=cost_of(lines),
                total=self.totals[seat],
            )
            self.tell("count", counted)
        else:
            self.tell("show", events.Hand(seat=seat, cities=cities))

    def _move_barrier(self) -> None:
        if min(self.totals) > BARRIER_GAP:
            self.end_mark = min(self.totals) - BARRIER_GAP
            self.tell("barrier", events.Barrier(end_mark=self.end_mark))

    def scores(self) -> list[int]:
        return self.totals.copy()

    def winners(self) -> list[int]:
        return self.winners_with(self.totals)

    # A turn

    def perform(self, seat: int, action: int) -> None:
        if action < STOP:
            self._build(seat, action)
        elif action == STOP:
            self._stop(seat)
        else:
            self._put_marker(seat, action - START)

    def _put_marker(self, seat: int, point: int) -> None:
        self.railway.put_marker(seat, point)
        if self.events is not None:
            near = POINT_IDS[nearest_city(point)]
            told = events.Start(
                seat=seat, point=POINT_IDS[point], near=near, in_city=IS_CITY[point]
            )
            self.tell("start", told)
        self._end_turn()
        self.placing = self.mover != self.opener()

    def _build(self, seat: int, line: int) -> None:
        self._lay(seat, line)
        if len(self.railway.tracks) == self.supply:
            self.tell("no_track_left", events.Bare())
            self._end_round()
        elif self.complete and (not self.finish_turn or seat in self.complete):
            self._end_round()
        elif self.budget == 0:  # single lines span the map, so a last point can always be spent
            self._end_turn()

    def _lay(self, seat: int, line: int) -> None:
        railway = self.railway
        end = railway.far_end(seat, line)
        merges = not railway.is_free(end) and railway.networks[end] != railway.network_of(seat)
        railway.lay(seat, line)
        self.budget -= COSTS[line]
        self.passes = 0
        if self.events is not None:
            self._tell_track(seat, line, end)
        if merges:
            self.tell("join", events.BySeats(seats=railway.seats_with(seat)))
        if merges or IS_CITY[end]:
            self._announce_complete()

    def _tell_track(self, seat: int, line: int, end: int) -> None:
        built = events.Build(
            seat=seat,
            line=LINE_IDS[line],
            cost=COSTS[line],
            budget=self.budget,
            near=POINT_IDS[nearest_city(end)],
            network=point_ids(self.railway.joined_to(seat)),
            seats=self.railway.seats_with(seat),
        )
        self.tell("build", built)

    def _announce_complete(self) -> None:
        complete = self._complete_on(self.railway)
        if len(complete) > len(self.complete):
            news = [seat for seat in complete if seat not in self.complete]
            self.tell("complete", events.BySeats(seats=news))
            self.complete = complete

    def _complete_on(self, railway: Railway) -> list[int]:
        return [seat for seat in range(self.players) if railway.joins(self.goals(seat))]

    def _stop(self, seat: int) -> None:
        if not self.has_built():
            self.passes += 1
        self.tell("pass" if self.passes else "stop", events.BySeat(seat=seat))
        if self.passes == self.players:
            self.tell("all_passed", events.Bare())
            self._end_round()
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        if self.complete:
            self._end_round()
        else:
            self.mover = (self.mover + 1) % self.players
            self.budget = BUILDING_POINTS

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover]

    def first_awaited(self) -> int:
        return self.mover

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self, seat)

    def is_among_moves(self, seat: int, action: int) -> bool:
        return is_legal(self, seat, action)

    def why_refused(self, seat: int, action: int) -> IllegalMove:
        return refusals.why_refused(self, seat, action)

    def can_take_back(self, seat: int, action: int) -> bool:
        """A track that ends neither the turn nor the round, and has nobody announced."""
        if action >= STOP or COSTS[action] == self.budget:
            return False
        after = self.railway.copy()
        after.lay(seat, action)
        return len(after.tracks) < self.supply and not self._complete_on(after)

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        return notation.spell(action)

    def read(self, seat: int, words: list[str]) -> int | None:
        return notation.read(words)

    def observe(self, seat: int | None) -> View:
        return observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = TransAmericaState(self.setup, chance)
        twin.copy_from(self)
        return twin
