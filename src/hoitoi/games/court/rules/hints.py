"""The odds that a board shows: exact where a second is enough, else a lower bound."""

import time
from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, members
from hoitoi.core.state import State
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    COSTS,
    FOOL,
    MAGICIAN,
    MAID,
    MERCHANT,
    NAMES,
    NOBLEMAN,
    NOBLEWOMAN,
    PHILOSOPHER,
    QUEEN,
    Characters,
)
from hoitoi.games.court.rules.costs import Alike, Cost
from hoitoi.games.court.rules.dice import Dice, die, rank, size
from hoitoi.games.court.rules.errors import OutOfSteps
from hoitoi.games.court.rules.face_odds import FaceOdds
from hoitoi.games.court.rules.odds import Odds
from hoitoi.games.court.rules.position import STARTING, Position
from hoitoi.games.court.rules.powers import BRINGER_OF, put_down

SECONDS: Final = 0.7  # of CPU; the last slice of work and the freeing of memory come on top
STEPS_A_SLICE: Final = 20_000
ROLLS_A_SLICE: Final = 200
NEARLY_SURE: Final = 0.99  # such a bound tells a player enough, so it waits for the others
FEW_DICE: Final = 7  # a first bound counts no more than these
MOST_ROLLED: Final = 10  # the bound by one face looks at every first roll of up to this many
# Those that add the most for the steps they take come first.
COUNTED_IN_ORDER: Final = [
    *[QUEEN, MAGICIAN, ASTRONOMER, MAID, NOBLEWOMAN, NOBLEMAN, FOOL, PHILOSOPHER, MERCHANT],
    *[ALCHEMIST, *BRINGER_OF[1:]],
]


class Turn(NamedTuple):
    kept: int
    active: int
    unrolled: int
    ready: int
    may_roll: bool


def hints(state: State, seat: int) -> dict[str, Any]:
    deadline = time.process_time() + SECONDS
    return odds_until(state, lambda: time.process_time() > deadline)


def odds_until(state: State, time_is_up: Callable[[], bool]) -> dict[str, Any]:
    """For the turn in progress, whoever asks. The figures take turns to be improved."""
    assert isinstance(state, Position)
    mover = state.mover
    unrolled = state.first_roll(mover) if state.phase == STARTING else 0
    turn = Turn(state.kept, state.active, unrolled, state.ready(), state.may_roll and not unrolled)
    costs: dict[str, Cost] = {NAMES[each]: COSTS[each] for each in members(state.open_to(mover))}
    if state.showdown and not state.is_over:
        costs["king"] = state.to_succeed(mover)
    figures = {name: _Figure(cost, turn) for name, cost in costs.items()}

    unfinished = list(figures.values())
    while unfinished and not time_is_up():
        doubtful = [figure for figure in unfinished if figure.chance < NEARLY_SURE]
        figure = (doubtful or unfinished)[0]
        figure.improve()
        unfinished.remove(figure)
        if not figure.is_exact():
            unfinished.append(figure)
    return {
        "seat": mover,
        "odds": {
            name: {"chance": figure.chance, "exact": figure.is_exact()}
            for name, figure in figures.items()
        },
    }


class _Figure:
    """Climbs through ever less restricted ways to play the turn. The last is unrestricted."""

    def __init__(self, cost: Cost, turn: Turn) -> None:
        self.odds = Odds(cost)
        self.ways = _ways_to_play(turn, cost.spares_spoil())
        self.chance = 0.0
        self.by_one_face: Iterator[float] = iter([])
        if isinstance(cost, Alike) and turn.ready and (turn.active or turn.unrolled):
            self.by_one_face = _by_one_face(cost, turn)

    def is_exact(self) -> bool:
        return not self.ways or self.chance == 1

    def improve(self) -> None:
        """A short slice of work."""
        bound = next(self.by_one_face, None)
        if bound is not None:
            self.chance = bound
            return
        self.odds.steps_left = STEPS_A_SLICE
        try:
            while not self.is_exact():
                kept, active, unrolled, ready, may_roll = self.ways[-1]
                found = self.odds.chance(kept, active, unrolled, ready, may_roll)
                self.ways.pop()
                self.chance = max(self.chance, found) if self.ways else found
        except OutOfSteps:
            pass


def _ways_to_play(turn: Turn, spares_spoil: bool) -> list[Turn]:
    """From the turn as it is, give up one power after another, and then dice."""
    ways = [turn]
    kept, active, unrolled, ready, may_roll = turn
    if not active and not unrolled:
        return ways
    for character in reversed(COUNTED_IN_ORDER):
        if has(ready, character):
            ready -= bit(character)
            if not spares_spoil:  # giving up the choice of when to bring a die is enough
                active += put_down(character)
            ways.append(Turn(kept, active, unrolled, ready, may_roll))
    while size(active) + unrolled > FEW_DICE and not spares_spoil:
        if unrolled:
            unrolled -= 1
        else:
            active -= die(rank(active)[1])
        ways.append(Turn(kept, active, unrolled, ready, may_roll))
    return ways


def _by_one_face(cost: Alike, turn: Turn) -> Iterator[float]:
    """Choosing the face once the dice are down. Yields the sum so far, which is a bound too."""
    unrolled = min(turn.unrolled, MOST_ROLLED)
    rolls: dict[int, int] = {turn.active: 1}  # how many ways each can come
    for _ in range(unrolled):
        before, rolls = rolls, {}
        for dice, ways in before.items():
            for face in range(1, 7):
                rolls[dice + die(face)] = rolls.get(dice + die(face), 0) + ways
    likeliest_first = sorted(rolls, key=rolls.__getitem__, reverse=True)
    total, all_ways = 0.0, sum(rolls.values())
    for start in range(0, len(rolls), ROLLS_A_SLICE):
        for dice in likeliest_first[start : start + ROLLS_A_SLICE]:
            total += rolls[dice] * _best_face(cost, turn.kept, dice, turn.ready, turn.may_roll)
        yield total / all_ways


def _best_face(cost: Alike, kept: Dice, active: Dice, ready: Characters, may_roll: bool) -> float:
    best = 0.0
    face: i64
    for face in range(1, 7):
        best = max(best, FaceOdds(face, kept, active, ready, may_roll).chance(cost.needed(face)))
    return best
