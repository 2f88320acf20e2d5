"""A position and its moves as the network reads them. Distances are those of the sketch."""

from typing import Any, ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.chance import Chance
from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State
from hoitoi.games.transamerica.bot.beliefs import Tracer
from hoitoi.games.transamerica.bot.distances import (
    CITIES,
    CITY_AT,
    CITY_COUNT,
    REMOTENESS,
    TO_CITIES,
    TO_POINTS,
)
from hoitoi.games.transamerica.bot.shortlist import free_starts
from hoitoi.games.transamerica.bot.sketch import Network, Sketch
from hoitoi.games.transamerica.bot.value import value_of_totals
from hoitoi.games.transamerica.rules.board import COSTS, NOWHERE, POINTS
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import Position

LESSONS: Final[list[dict[str, Any]]] = [
    *[{"players": players} for players in [2, 3, 3, *[4] * 10, 5, 6]],
    {"preset": "published"},
]

MOST_LINES: Final = 8
HORIZON: Final = 20  # anything further is read as this far
SURE: Final = 20  # chances are in twentieths
WIDEST_GAP: Final = 8  # between totals, in practice
MOVE_ROW: Final = POINTS + CITY_COUNT + 49


class TransAmericaFeatures(Features):
    version: ClassVar[int] = 1

    def __init__(self, setup: Settings) -> None:
        super().__init__(setup)
        self.tracer = Tracer(setup.players)

    def practise(self, state: State, chance: Chance, progress: float) -> None:
        """Half of the rounds are from later in a game."""
        game = cast(Position, state)
        if chance.pick(2):
            least = 1 + chance.pick(game.totals[0])
            game.totals = [min(full, least + chance.pick(WIDEST_GAP)) for full in game.totals]

    def rounds_played(self, state: State) -> int:
        return len(cast(Position, state).sheet)

    def outcome(self, state: State, seat: int) -> float:
        game = cast(Position, state)
        return value_of_totals(game, seat, game.totals)

    def choices(self, state: State, seat: int) -> list[int]:
        """The lines that make straight for a city or another network, the most useful first."""
        game = cast(Position, state)
        if game.placing:
            return free_starts(game, seat)
        moves, goals = game.moves(seat), Goals(game, seat, self._traced(game).sketch)
        rated: list[tuple[int, int]] = []
        for line in moves:
            if line != STOP and (use := goals.use_of(game.railway.far_end(seat, line), line)):
                rated.append((-use, line))
        lines = [line for _, line in sorted(rated)[:MOST_LINES]]
        return [*lines, STOP] if moves[-1] == STOP else lines or moves[:1]

    def _traced(self, position: Position) -> Tracer:
        if not self.tracer.leads_to(position.railway):
            self.tracer = Tracer(position.players)
        elif len(self.tracer.tracks) == len(position.railway.tracks):
            return self.tracer
        self.tracer.catch_up(position.railway)
        return self.tracer

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        game = cast(Position, state)
        tracer = self._traced(game)
        goals = Goals(game, seat, tracer.sketch)
        demand, lacks = _rivals_wants(game, seat, tracer)
        _write_race(position, game, seat, goals.lack, lacks)
        goals.write_cities(position, demand)
        for move in choices:
            moves.flag(move == STOP)
            if move == STOP:
                moves.field(MOVE_ROW)
            elif move >= START:
                goals.write_move(moves, move - START, 0, demand)
            else:
                goals.write_move(moves, game.railway.far_end(seat, move), COSTS[move], demand)


def _rivals_wants(position: Position, seat: int, tracer: Tracer) -> tuple[list[int], list[int]]:
    """How many rivals are still likely to build to each city, and how far each has to go."""
    demand, lacks, hand = [0.0] * CITY_COUNT, [], position.hands[seat]
    decks = [[CITY_AT[point] for point in deck if point not in hand] for deck in position.decks()]
    for rival, evidence in enumerate(tracer.evidence):
        if rival == seat:
            continue
        gaps, lack = tracer.sketch.networks[rival].gaps, 0.0
        for deck in decks:
            odds = [evidence.odds(city, gaps[city], len(tracer.tracks)) for city in deck]
            total = sum(odds)
            for place, city in enumerate(deck):
                demand[city] += odds[place] / total if gaps[city] else 0.0
                lack += odds[place] / total * float(min(gaps[city], i64(HORIZON)))
        lacks.append(int(lack))
    return [int(SURE * each) for each in demand], sorted(lacks)


def _write_race(out: Inputs, position: Position, seat: int, lack: i64, lacks: list[int]) -> None:
    totals, laid = position.totals, len(position.railway.tracks)
    out.one(5, position.players - 2)
    out.one(6, (seat - position.opener()) % position.players)
    out.flag(position.placing)
    out.flag(position.has_built())
    out.flag(position.finish_turn)
    out.flag(bool(position.complete))
    out.amount(laid)
    out.one(12, laid // (2 * position.players))
    out.amount(min(position.supply - laid, 30))
    out.amount(lack)
    out.one(14, lack)
    out.amount(lacks[0])
    out.one(8, lacks[0] // 2)
    out.amount(sum(lacks) // len(lacks))
    out.amount(int(100.0 * value_of_totals(position, seat, totals)))
    out.amount(min(totals) - position.end_mark)
    out.one(6, totals[seat] - position.end_mark - 1)
    out.signed(totals[seat] - max(totals[:seat] + totals[seat + 1 :]))


class Goals:
    """The seat's cities and the other networks, and how far its own network is from each."""

    def __init__(self, position: Position, seat: int, sketch: Sketch) -> None:
        self.own = sketch.networks[seat]
        self.others = [other for other in sketch.distinct if other is not self.own]
        self.sharing = len([each for each in sketch.networks if each is self.own]) - 1
        self.hand = [CITY_AT[point] for point in position.hands[seat]]
        self.wanted = [city for city in self.hand if self.own.gaps[city]]
        self.lack = self._lack_from(NOWHERE) if self.own.points else 0

    def use_of(self, end: i64, line: i64) -> int:
        """0 unless the line wastes nothing on the way to some goal. Near ones count most."""
        row, gaps, cost = TO_CITIES[end], self.own.gaps, i64(COSTS[line])
        use: i64 = 0
        for city in self.wanted:
            left: i64 = row[city]
            if gaps[city] - left == cost:
                use += 240 // (left + 4)
        for other in self.others:
            left = self._link_from(end, other)
            if gaps[other.goal] - left == cost:
                use += 240 // (left + 4)
        return use

    def _link_from(self, point: i64, other: Network) -> i64:
        head = other.heads[self.own.goal] if self.own.points else other.points[0]
        return 0 if int(point) in other.points else TO_POINTS[point][head]

    def _gap_from(self, point: i64, city: i64) -> i64:
        """With the point on the network, unless it is `NOWHERE`; perhaps by way of another's."""
        gap = self.own.gaps[city]
        if point != NOWHERE:
            gap = min(gap, i64(TO_CITIES[point][city]))
        for other in self.others:
            link = self.own.gaps[other.goal]
            if point != NOWHERE:
                link = min(link, self._link_from(point, other))
            gap = min(gap, link + other.gaps[city])
        return gap

    def _lack_from(self, point: i64) -> i64:
        """About what is left to build: it joins the nearest city, again and again."""
        cities, total = self.wanted.copy(), 0
        gaps = [int(self._gap_from(point, city)) for city in cities]
        while cities:
            nearest = gaps.index(min(gaps))
            total += gaps.pop(nearest)
            row = TO_CITIES[CITIES[cities.pop(nearest)]]
            for place, city in enumerate(cities):
                gaps[place] = min(gaps[place], row[city])
        return total

    def _from_others(self, city: i64) -> i64:
        least: i64 = HORIZON
        for other in self.others:
            least = min(least, other.gaps[city])
        return least

    def write_cities(self, out: Inputs, demand: list[int]) -> None:
        gaps = self.own.gaps
        out.amount(self.sharing)
        out.one(4, len(self.others))
        out.amount(min([HORIZON] + [int(gaps[other.goal]) for other in self.others]))
        out.one(5, len(self.wanted) - 1)
        out.field(CITY_COUNT)
        for city in self.wanted:
            out.add(city, 1)
        for city in self.hand:
            out.amount(min(gaps[city], i64(HORIZON)))
            out.amount(self._from_others(city) if gaps[city] else 0)
            out.amount(self._demand_near(city, demand))
        for city in range(CITY_COUNT):
            out.amount(min(gaps[city], i64(HORIZON)))
            out.amount(demand[city])

    def _demand_near(self, city: i64, demand: list[int]) -> i64:
        """How much nearer to the city the rivals are likely to build by themselves."""
        gap, row, total = min(self.own.gaps[city], i64(HORIZON)), TO_CITIES[CITIES[city]], i64(0)
        for other in range(i64(CITY_COUNT) if gap else 0):
            total += i64(demand[other]) * max(i64(0), min(gap, i64(8)) - row[other])
        return total // 8

    def write_move(self, out: Inputs, point: i64, cost: i64, demand: list[int]) -> None:
        """A marker costs nothing."""
        row, gaps = TO_CITIES[point], self.own.gaps
        out.one(POINTS, point)
        out.one(3, cost)
        out.amount(REMOTENESS[point])
        lack = self._lack_from(point)
        out.amount(lack if not cost else 0)
        out.one(5, max(i64(0), self.lack - lack - cost + 2) if cost else -1)
        out.flag(lack == 0)

        neared = [city for city in self.wanted if row[city] < gaps[city]]
        nearest = min([HORIZON] + [row[city] for city in neared])
        out.field(CITY_COUNT)
        for city in neared:
            out.add(city, 1)
        out.one(4, len(neared))
        out.one(8, nearest)
        out.amount(nearest)
        for city in self.hand:  # even where another point is nearer, it may lead to a fork
            out.amount(min(i64(row[city]), i64(HORIZON)) if gaps[city] else 0)
            out.amount(min(max(i64(0), row[city] - gaps[city] + cost), i64(6)) if gaps[city] else 0)
        aim = next((city for city in neared if row[city] == nearest), -1)
        out.amount(self._from_others(aim) if aim >= 0 else 0)
        out.amount(self._demand_near(aim, demand) if aim >= 0 else 0)
        self._write_help(out, point, demand)

    def _write_help(self, out: Inputs, point: i64, demand: list[int]) -> None:
        """What it does for the rivals, who might have built it; and how it nears their track."""
        row, gaps = TO_CITIES[point], self.own.gaps
        helped = helped_most = close = i64(0)
        for city in range(i64(CITY_COUNT)):
            left, wanted = i64(row[city]), i64(demand[city])
            close += wanted * max(i64(0), 6 - left)
            if left < gaps[city] and self.own.points:
                helped += wanted * (gaps[city] - left)
                helped_most += wanted * max(i64(0), min(gaps[city], self._from_others(city)) - left)
        out.amount(helped)
        out.amount(helped_most)
        out.amount(close // 4)
        link, is_nearer, saving = i64(HORIZON), False, i64(0)
        for other in self.others:
            if (left := self._link_from(point, other)) < link:
                link, is_nearer = left, left < gaps[other.goal]
                saving = sum([max(0, int(gaps[city] - other.gaps[city])) for city in self.wanted])
        out.one(8, link if is_nearer else -1)
        out.amount(link)
        out.amount(saving if is_nearer and self.own.points else 0)
