"""The odds that a board shows: exact where a fixed number of steps allows, else a lower bound."""

from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from hoitoi.core.state import State
from hoitoi.games.court.characters import (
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
    bit,
    has,
    members,
)
from hoitoi.games.court.chase import Chase
from hoitoi.games.court.costs import Alike, Cost
from hoitoi.games.court.dice import Dice, die, rank, size
from hoitoi.games.court.odds import Odds, OutOfSteps
from hoitoi.games.court.position import STARTING, Position
from hoitoi.games.court.powers import BRINGER_OF, put_down

STEPS: Final = 2_000_000
FEW_DICE: Final = 7  # a first bound counts no more than these
MOST_ROLLED: Final = 10  # the chase looks at every first roll of up to this many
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
    return odds_within(state, seat, STEPS)


def odds_within(state: State, seat: int, steps: int) -> dict[str, Any]:
    """For the turn in progress, which may be another seat's."""
    assert isinstance(state, Position)
    mover = state.mover
    unrolled = state.first_roll(mover) if state.phase == STARTING else 0
    turn = Turn(state.kept, state.active, unrolled, state.ready(), state.may_roll and not unrolled)
    costs: dict[str, Cost] = {NAMES[each]: COSTS[each] for each in members(state.open_to(mover))}
    if state.showdown and not state.is_over:
        costs["king"] = state.to_succeed(mover)
    figures = {name: _Figure(cost, turn) for name, cost in costs.items()}

    # Each unfinished figure gets an equal share of the steps that the others have left over.
    unfinished = [figure for figure in figures.values() if not figure.is_exact()]
    while unfinished:
        share = steps // len(unfinished)
        steps -= sum([figure.improve(share) for figure in unfinished])
        left = [figure for figure in unfinished if not figure.is_exact()]
        unfinished = left if len(left) < len(unfinished) else []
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
        self.chance = _by_chasing(cost, turn) if isinstance(cost, Alike) and turn.ready else 0.0

    def is_exact(self) -> bool:
        return not self.ways or self.chance == 1

    def improve(self, steps: int) -> int:
        """Returns the steps taken."""
        self.odds.steps_left = steps
        try:
            while not self.is_exact():
                kept, active, unrolled, ready, may_roll = self.ways[-1]
                found = self.odds.chance(kept, active, unrolled, ready, may_roll)
                self.ways.pop()
                self.chance = max(self.chance, found) if self.ways else found
        except OutOfSteps:
            return steps
        return steps - self.odds.steps_left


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


def _by_chasing(cost: Alike, turn: Turn) -> float:
    """Choosing the face once the dice are down."""
    if not turn.active and not turn.unrolled:
        return 0.0
    rolls: dict[int, int] = {turn.active: 1}  # how many ways each can come
    for _ in range(min(turn.unrolled, MOST_ROLLED)):
        before, rolls = rolls, {}
        for dice, ways in before.items():
            for face in range(1, 7):
                rolls[dice + die(face)] = rolls.get(dice + die(face), 0) + ways
    total = 0.0
    for dice, ways in rolls.items():
        total += ways * _best_face(cost, turn.kept, dice, turn.ready, turn.may_roll)
    return total / sum(rolls.values())


def _best_face(cost: Alike, kept: Dice, active: Dice, ready: Characters, may_roll: bool) -> float:
    best = 0.0
    face: i64
    for face in range(1, 7):
        best = max(best, Chase(face, kept, active, ready, may_roll).chance(cost.needed(face)))
    return best
