"""A table's bots, on a clock that only the test moves."""

import asyncio
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest

import hoitoi
from hoitoi.tables.bots import bot_turns
from hoitoi.tables.bots.thinking import Question, first_move
from hoitoi.tables.errors import Busy, Unavailable, reason
from hoitoi.tables.log.entries import Moved, Plan, Prelude
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import seating
from tests.night import recorded


def table_at(steps, bot, pace=0):
    setup = steps[0].state.setup
    moves = [Moved(one.state.actors()[0], two.notation, two.chance) for one, two in pairwise(steps)]
    prelude = Prelude(steps[0].chance, moves)
    plan = Plan(setup.describe(), [bot] * setup.players, "host", prelude=prelude)
    table = Table("id", plan, setup, pace)
    for entry in seating.sit(table, []):
        table.append(entry, 0)
    return table


def move_made(table, run):
    made = []

    async def change(request):
        made.extend(request(table).entries)

    async def shown(_):
        pass

    live = SimpleNamespace(table=table, change=change, wait_until_shown=shown)
    assert asyncio.run(bot_turns.take_turn(live, SimpleNamespace(run=run)))
    return made[0].seat, made[0].move


async def fails():
    raise Unavailable(*reason("not_worked_out"))


async def is_refused():
    raise Busy(*reason("busy"))


async def never_answers():
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("bot", "trouble"),
    [("search", fails), ("search", is_refused), ("search:quick", never_answers), ("random", fails)],
)
def test_the_heuristic_moves_for_a_bot_in_trouble(bot, trouble):
    answers = []

    async def run(work, questions, **how):
        if questions[-1].bot != "heuristic":
            await trouble()
        assert how["quick"]
        answers.append(work(questions))
        return answers[-1]

    assert [move_made(table_at(recorded("nimmt", 2)[1], bot), run)] == answers


def test_a_search_stops_at_its_deadline():
    state = hoitoi.new("nimmt", seed=1)
    endless = Question("search:10000000", state.view(0), [], time.monotonic() + 0.2)
    seat, move = first_move([endless])
    assert state.parse(seat, move) in state.legal(0)


@pytest.mark.parametrize("bot", ["search", "search:quick"])
def test_the_time_of_a_move_tells_nothing_of_who_could_have_interrupted(bot, monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)

    async def sleep(seconds):
        clock.now += max(0, seconds)

    async def run(work, questions, quick=False, **_):
        """A search takes all the time that it is given, unless its move is forced."""
        for question in [] if quick else questions:
            if question is not questions[-1] or len(state.legal(question.view["seat"])) > 1:
                clock.now = max(clock.now, question.deadline)
        return work([questions[-1]._replace(bot="random")])

    monkeypatch.setattr(bot_turns, "time", clock)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    steps, times = recorded("tichu", 90)[1], {}
    for count, (state, *_) in enumerate(steps, 1):
        mover, *others = state.actors()
        eager = any(state.legal(seat) for seat in range(4) if seat != mover)
        case = eager, len(state.legal(mover)) > 1
        if not others and case not in times:
            clock.now = 0.0
            move_made(table_at(steps[:count], bot, pace=1), run)
            times[case] = round(clock.now, 6)
    assert len(times) == 4
    assert set(times.values()) == {1.15 if bot == "search" else 0.6}
