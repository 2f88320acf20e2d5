"""Who sits where in a round. People are numbers here, and a bot is None."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from math import ceil
from random import Random
from typing import NamedTuple

from hoitoi.club.evening import Group, Round, Seats, Spare

SWAPS_TRIED = 600

Party = tuple[int, ...]  # one person, or partners who stay together


class Shape(NamedTuple):
    """What a round's game allows."""

    size: int
    other_sizes: frozenset[int] = frozenset()
    teams: list[int] | None = None


class Past:
    """What earlier rounds have given each person."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self.met = Counter[tuple[int, int]]()  # in both orders, as is `partnered`
        self.partnered = Counter[tuple[int | None, int | None]]()
        self.partner: dict[int, int | None] = {}  # the latest
        self.byes = Counter[int]()
        self.games = Counter[int]()
        self.firsts = Counter[int]()
        self.seat_total = Counter[int]()
        for round in rounds:
            self.byes.update(round.byes)
            for group in round.groups:
                self._note(group.seats, round.teams)

    def _note(self, seats: Seats, teams: list[int] | None) -> None:
        people = {seat: person for seat, person in enumerate(seats) if person is not None}
        self.met.update(permutations(people.values(), 2))
        for seat, person in people.items():
            self.games[person] += 1
            self.firsts[person] += seat == 0
            self.seat_total[person] += seat
        for seat, other in _partnerships(teams or []):
            for one, two in ((seats[seat], seats[other]), (seats[other], seats[seat])):
                self.partnered[one, two] += 1
                if one is not None:
                    self.partner[one] = two


def seat_round(
    people: Sequence[int],
    shape: Shape,
    past: Past,
    lots: Random,
    spare: Spare = "bot",
    keep_partners: bool = False,
    points: Mapping[int, float] | None = None,
) -> Round:
    """With `points`, neighbours in the standings meet; without, those who have met least."""
    drawn = lots.sample(people, len(people))  # every sort below is stable, so lots break its ties
    teams = shape.teams
    in_pairs = keep_partners and teams is not None and set(Counter(teams).values()) == {2}
    parties = _pairs(drawn, past) if in_pairs else [(person,) for person in drawn]
    room = Shape(shape.size // 2) if in_pairs else shape

    counts, least = table_sizes(len(parties), room, spare)
    parties.sort(key=lambda party: _claim_to_play(party, past), reverse=True)
    playing, resting = parties[: sum(counts)], parties[sum(counts) :]
    lots.shuffle(playing)
    if points is not None:
        playing.sort(key=lambda party: -sum(points[person] for person in party) / len(party))
    waiting = iter(playing)
    tables = [[next(waiting) for _ in range(count)] for count in counts]
    if points is None:
        _Mixer(tables, past).mix(lots)

    if in_pairs and teams:
        seatings = [_seat_pairs(table, teams, past) for table in tables]
    else:
        seatings = [_seat_singles(table, least, teams, past) for table in tables]
    byes = sorted(person for party in resting for person in party)
    return Round([Group(seats) for seats in seatings], byes, teams)


def table_sizes(people: int, shape: Shape, spare: Spare) -> tuple[list[int], int]:
    """How many people sit at each table, and the size up to which bots fill one."""
    allowed = {shape.size, *shape.other_sizes}
    fitting = [
        tables
        for tables in range(1, people + 1)
        if {people // tables, ceil(people / tables)} <= allowed
    ]
    if fitting:
        tables = min(fitting, key=lambda tables: abs(people / tables - shape.size))
        return _evenly(people, tables), 0
    if spare == "bye" and people > shape.size:
        return [shape.size] * (people // shape.size), 0
    return _evenly(people, ceil(people / shape.size)), shape.size


def _evenly(people: int, tables: int) -> list[int]:
    return [people // tables + (table < people % tables) for table in range(tables)]


def _claim_to_play(party: Party, past: Past) -> tuple[int, int]:
    """Whoever has sat out most plays first, and then whoever has played least: a latecomer."""
    return max(past.byes[each] for each in party), -min(past.games[each] for each in party)


def _pairs(people: list[int], past: Past) -> list[Party]:
    """Those without a partner are given one another, and the odd one out a bot."""
    kept: list[Party] = []
    single = []
    for person in people:
        partner = past.partner.get(person)
        if partner is None or partner not in people or past.partner[partner] != person:
            single.append(person)
        elif person < partner:
            kept.append((person, partner))
    return kept + [tuple(single[at : at + 2]) for at in range(0, len(single), 2)]


class _Mixer:
    """Swaps parties between tables, so that few meet again. A third meeting costs most."""

    def __init__(self, tables: list[list[Party]], past: Past) -> None:
        self._tables = tables
        self._parties = parties = [party for table in tables for party in table]
        self._at = [number for number, table in enumerate(tables) for _ in table]
        self._cost = [
            [
                sum(past.met[a, b] ** 2 for a in one for b in other) if one != other else 0
                for other in parties
            ]
            for one in parties
        ]
        # What each party would cost at each table
        self._load = [[0] * len(tables) for _ in parties]
        for costs, load in zip(self._cost, self._load, strict=True):
            for cost, table in zip(costs, self._at, strict=True):
                load[table] += cost

    def mix(self, lots: Random) -> None:
        if len(self._tables) < 2:
            return
        for _ in range(SWAPS_TRIED):  # swaps that gain nothing too, which open the way for others
            if not (repeating := self._repeating()):
                break
            self._swap_if(lots.choice(repeating), 0, lots)
        while any(self._swap_if(party, 1, lots) for party in self._repeating()):
            pass
        for number, table in enumerate(self._tables):
            table[:] = [
                each for each, at in zip(self._parties, self._at, strict=True) if at == number
            ]

    def _repeating(self) -> list[int]:
        return [party for party, table in enumerate(self._at) if self._load[party][table]]

    def _swap_if(self, one: int, least_gain: int, lots: Random) -> bool:
        at, load, costs = self._at, self._load, self._cost[one]
        here, own = at[one], load[one]
        gains = {
            other: own[here]
            - own[there]
            + load[other][there]
            - load[other][here]
            + 2 * costs[other]
            for other, there in enumerate(at)
            if there != here
        }
        if (best := max(gains.values())) < least_gain:
            return False
        other = lots.choice([other for other, gain in gains.items() if gain == best])
        there = at[other]
        for each, leaving, coming in zip(load, costs, self._cost[other], strict=True):
            each[here] += coming - leaving
            each[there] += leaving - coming
        at[one], at[other] = there, here
        return True


def _claim_to_first(person: int, past: Past) -> tuple[int, int]:
    return -past.firsts[person], past.seat_total[person]


def _seat_singles(table: list[Party], least: int, teams: list[int] | None, past: Past) -> Seats:
    """The first seat goes to whoever has had it least. Those who have sat late follow."""
    people = [person for (person,) in table]
    first = max(people, key=lambda person: _claim_to_first(person, past))
    rest: Seats = [
        *sorted(set(people) - {first}, key=lambda p: (-past.seat_total[p], people.index(p)))
    ]
    rest += [None] * (least - len(people))
    if teams is None:
        return [first, *rest]

    def repeated_partners(seats: Seats) -> int:
        return sum(past.partnered[seats[one], seats[other]] for one, other in _partnerships(teams))

    orders: list[Seats] = [[first, *order] for order in permutations(rest)]
    return min(orders, key=repeated_partners)


def _seat_pairs(table: list[Party], teams: list[int], past: Past) -> Seats:
    def claim(person: int) -> tuple[int, int]:
        return _claim_to_first(person, past)

    pairs = [sorted(party, key=claim, reverse=True) for party in table]
    pairs.sort(key=lambda pair: claim(pair[0]), reverse=True)
    seats: Seats = [None] * len(teams)
    for pair, places in zip(pairs, _partnerships(teams), strict=False):
        for person, seat in zip(pair, places, strict=False):
            seats[seat] = person
    return seats


def _partnerships(teams: list[int]) -> list[tuple[int, int]]:
    return [(a, b) for a, b in combinations(range(len(teams)), 2) if teams[a] == teams[b]]
