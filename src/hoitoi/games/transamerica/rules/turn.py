"""The rules of TransAmerica."""

from collections.abc import Mapping
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.state import State
from hoitoi.games.transamerica.rules import moves as actions
from hoitoi.games.transamerica.rules import view as knowledge
from hoitoi.games.transamerica.rules.board import (
    COSTS,
    IS_CITY,
    LINE_IDS,
    POINT_IDS,
    POINTS,
    cost_of,
    line_ids,
    nearest_city,
    point_ids,
)
from hoitoi.games.transamerica.rules.moves import ACTIONS, START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Count, Position
from hoitoi.games.transamerica.rules.railway import UNREACHED, Railway, empty_railway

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
            self.tell("round", {"round": self.round(), "opener": self.mover})
            for seat, hand in enumerate(self.hands):
                self.tell("deal", {"seat": seat, "cities": point_ids(hand)}, [seat])

    def _score(self) -> None:
        missing = [self.missing(self.goals(seat)) for seat in range(self.players)]
        lost = [cost_of(lines) for lines in missing]
        railway = self.railway
        self.last_count = Count(railway.markers.copy(), railway.tracks.copy(), self.hands, missing)
        self.sheet = [*self.sheet, lost]
        self.totals = [self.totals[seat] - lost[seat] for seat in range(self.players)]
        if self.events is not None:
            for seat in sorted(range(self.players), key=lost.__getitem__):
                self._tell_count(seat, missing[seat])

        lowest = min(self.totals)
        if lowest <= self.end_mark:
            self.is_over = True
            return
        if (
            self.setup.options["barrier"]
            and len(self.sheet) == BARRIER_ROUND
            and lowest > BARRIER_GAP
        ):
            self.end_mark = lowest - BARRIER_GAP
            self.tell("barrier", {"end_mark": self.end_mark})
        self._deal()

    def _tell_count(self, seat: int, lines: list[int]) -> None:
        shown = {"seat": seat, "cities": point_ids(self.hands[seat])}
        if lines:
            counted = {"lines": line_ids(lines), "cost": cost_of(lines), "total": self.totals[seat]}
            self.tell("count", {**shown, **counted})
        else:
            self.tell("show", shown)

    def scores(self) -> list[int]:
        return self.totals.copy()

    def winners(self) -> list[int]:
        least = max(self.totals)
        if self.setup.options["winner"] == "survivors":
            least = min(least, self.end_mark + 1)
        return [seat for seat in range(self.players) if self.totals[seat] >= least]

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
            where = {"point": POINT_IDS[point], "near": near, "in_city": IS_CITY[point]}
            self.tell("start", {"seat": seat, **where})
        self._end_turn()
        self.placing = self.mover != self.opener()

    def _build(self, seat: int, line: int) -> None:
        railway = self.railway
        end = railway.far_end(seat, line)
        met = railway.networks[end]
        merges = met != UNREACHED and met != railway.network_of(seat)
        railway.lay(seat, line)
        self.budget -= COSTS[line]
        self.passes = 0
        if self.events is not None:
            self._tell_track(seat, line, end, merges)
        if merges or (met == UNREACHED and IS_CITY[end]):
            self._announce_complete()

        if len(railway.tracks) == self.supply:
            self.tell("no_track_left", {})
            self._score()
        elif self.complete and (not self.finish_turn or seat in self.complete):
            self._score()
        elif self.budget == 0:  # single lines span the map, so a last point can always be spent
            self._end_turn()

    def _tell_track(self, seat: int, line: int, end: int, merges: bool) -> None:
        near = POINT_IDS[nearest_city(end)]
        self.tell(
            "build", {"seat": seat, "line": LINE_IDS[line], "cost": COSTS[line], "near": near}
        )
        if merges:
            railway, seats = self.railway, range(self.players)
            joined = [each for each in seats if railway.network_of(each) == railway.networks[end]]
            self.tell("join", {"seats": joined})

    def _announce_complete(self) -> None:
        complete = self._complete_on(self.railway)
        if len(complete) > len(self.complete):
            if self.events is not None:
                news = [seat for seat in complete if seat not in self.complete]
                self.tell("complete", {"seats": news})
            self.complete = complete

    def _complete_on(self, railway: Railway) -> list[int]:
        return [seat for seat in range(self.players) if railway.joins(self.goals(seat))]

    def _stop(self, seat: int) -> None:
        if self.budget == BUILDING_POINTS:
            self.passes += 1
        if self.events is not None:
            self.tell("pass" if self.passes else "stop", {"seat": seat})
        if self.passes == self.players:
            self.tell("all_passed", {})
            self._score()
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        if self.complete:
            self._score()
        else:
            self.mover = self.mover + 1 if self.mover + 1 < self.players else 0
            self.budget = BUILDING_POINTS

    # Python calls a compiled method by its quick path only on the very class that defines it.

    def actors(self) -> list[int]:
        return super().actors()

    def legal(self, seat: SupportsIndex) -> list[int]:
        return super().legal(seat)

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        super().apply(seat, action)

    # Who may do what

    def awaited(self) -> list[int]:
        return [self.mover]

    def first_awaited(self) -> int:
        return self.mover

    def _may_stop(self) -> bool:
        return self.budget < BUILDING_POINTS or self.full_pass

    def _affordable(self, seat: int) -> int:
        """How many lines at the beginning of its frontier the seat can pay for."""
        if self.budget == BUILDING_POINTS:
            return len(self.railway.frontier_of(seat))
        return self.railway.singles_in_reach(seat)

    def moves(self, seat: int) -> list[int]:
        if seat != self.mover:
            return []
        if self.placing:
            networks = self.railway.networks
            return [START + point for point in range(POINTS) if networks[point] == UNREACHED]
        moves = self.railway.frontier_of(seat)[: self._affordable(seat)]
        if self._may_stop():
            moves.append(STOP)
        return moves

    def random_move(self, seat: int, chance: Chance) -> int:
        if self.placing:
            return super().random_move(seat, chance)
        lines = self._affordable(seat)
        choice = chance.pick(lines + 1 if self._may_stop() else lines)
        return self.railway.frontier_of(seat)[choice] if choice < lines else STOP

    def validate(self, seat: int, action: int) -> None:
        if seat != self.mover:
            raise self.illegal("not_your_turn")
        if action >= ACTIONS:
            raise self.illegal("not_legal")
        if self.placing:
            if action < START:
                raise self.illegal("must_start")
            if self.railway.networks[action - START] != UNREACHED:
                raise self.illegal("marker_there")
        elif action >= START:
            raise self.illegal("started")
        elif action == STOP:
            if not self._may_stop():
                raise self.illegal("must_build")
        elif not self.railway.can_reach(seat, action):
            if action in self.railway.tracks:
                raise self.illegal("track_there")
            raise self.illegal("out_of_reach")
        elif COSTS[action] > self.budget:
            raise self.illegal("too_dear")

    def can_take_back(self, seat: int, action: int) -> bool:
        """A track that ends neither the turn nor the round, and has nobody announced."""
        if action >= STOP or COSTS[action] == self.budget:
            return False
        after = self.railway.copy()
        after.lay(seat, action)
        return len(after.tracks) < self.supply and not self._complete_on(after)

    # For people, samples and search

    def spell(self, seat: int, action: int) -> str:
        text = actions.spell(action)
        if text is None:
            raise self.illegal("not_legal")
        return text

    def read(self, seat: int, words: list[str]) -> int | None:
        return actions.read(words)

    def observe(self, seat: int | None) -> dict[str, Any]:
        return knowledge.observe(self, seat)

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        knowledge.restore(self, view, seat)

    def copy(self, chance: Chance) -> State:
        twin = TransAmericaState(self.setup, chance)
        twin.copy_from(self)
        return twin
