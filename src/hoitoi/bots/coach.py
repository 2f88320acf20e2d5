"""The search, turned to advising a person. It sees no more than that person did."""

import math
from typing import Final, NamedTuple

from hoitoi.bots.halving import NO_DEADLINE, SEEDS, Halving, variance_of_gap
from hoitoi.bots.search import guide_for
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.guide import Guide, share_of_win
from hoitoi.core.state import State
from hoitoi.core.texts import Message

MOST_ADVICE: Final = 3
FEWEST_WORLDS: Final = 40  # below this a standard error is itself too rough to trust
SUSPECT: Final = 1.5  # standard errors that earn a second look
CERTAIN: Final = 3.0  # and that the second look must show
LEAST_COST: Final = 0.005


class Advice(NamedTuple):
    move: int  # `WAIT` advises against interrupting
    chance: float  # of the seat's side winning
    reason: Message


class Mistake(NamedTuple):
    better: Advice
    cost: float  # in the chance of winning
    error: float  # the cost's standard error


def advise(
    state: State, seat: int, seed: int, playouts: int, deadline: float = NO_DEADLINE
) -> list[Advice]:
    """The best few moves of a seat that has any, best first."""
    chance = seeded(seed)
    guide = guide_for(state, seat, chance, playouts, True)
    halving = Halving(guide, guide.choices(), chance, deadline)
    left = playouts // 3 + halving.narrow(playouts - playouts // 3, MOST_ADVICE)
    halving.try_worlds(left // len(halving.candidates))
    advice: dict[int, Advice] = {}  # two plans can start with the same move
    for candidate in halving.candidates:
        move = guide.move_of(candidate.choice)
        if move not in advice:
            advice[move] = Advice(
                move, halving.chance_of(candidate), guide.reason(candidate.choice)
            )
    return list(advice.values())


def judge(
    state: State, seat: int, played: int, seed: int, playouts: int, deadline: float = NO_DEADLINE
) -> Mistake | None:
    """What a legal move cost, if that is beyond the search's noise. It may use 6 times `playouts`.

    The choice that came first is flattered by its luck, so the two meet again in fresh worlds.
    """
    if state.moves(seat) == [played] and seat in state.awaited():
        return None
    chance = seeded(seed)
    guide = guide_for(state, seat, chance, playouts, True)
    choices = guide.choices()
    made = guide.choice_for(played)
    rivals = [choice for choice in choices if guide.move_of(choice) != played]
    if not rivals:
        return None
    halving = Halving(guide, rivals, chance, deadline)
    halving.narrow(playouts // 2, 1)
    better = halving.candidates[0].choice
    first = _compare(guide, better, made, playouts // 4, chance, deadline)
    if first is None or first.cost <= SUSPECT * first.error:
        return None
    second = _compare(guide, better, made, 2 * playouts, chance, deadline)
    if second is None or second.cost < max(CERTAIN * second.error, LEAST_COST):
        return None
    return second


def _compare(
    guide: Guide, better: int, made: int, worlds: int, chance: Chance, deadline: float
) -> Mistake | None:
    halving = Halving(guide, [better, made], chance, deadline)
    one, other = halving.candidates[0], halving.candidates[1]
    halving.try_worlds(max(FEWEST_WORLDS, worlds))
    if halving.worlds < FEWEST_WORLDS:
        return None
    advice = Advice(guide.move_of(better), one.total / halving.worlds, guide.reason(better))
    error = math.sqrt(variance_of_gap(one, other) / halving.worlds)
    return Mistake(advice, (one.total - other.total) / halving.worlds, error)


def chances(state: State, seed: int, playouts: int) -> list[float]:
    """For each seat, its side's chance of winning. Each seat rates its own, from its own view."""
    seats = range(state.players)
    if state.is_over:
        return [share_of_win(state, seat) for seat in seats]
    chance, worlds = seeded(seed), max(1, playouts // state.players)
    sides: dict[int, list[float]] = {}
    for seat in seats:
        guide = guide_for(state, seat, chance, playouts, True)
        results = sides.setdefault(state.team(seat), [])
        for _ in range(worlds):
            results.append(guide.play_on(guide.world(chance.pick(SEEDS)), chance.pick(SEEDS)))
    means = {side: math.fsum(results) / len(results) for side, results in sides.items()}
    # One of several sides must win, whatever each of them believes.
    whole = 1.0 if len(sides) == 1 else math.fsum(means.values())
    return [means[state.team(seat)] / whole if whole else 1 / len(sides) for seat in seats]
