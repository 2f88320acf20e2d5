"""Clocks count only while a server runs. Each test says what the time is."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from hoitoi.storage.database import Database
from hoitoi.tables.errors import Conflict, Forbidden
from hoitoi.tables.limits import LONGEST_CLOCK
from hoitoi.tables.live import live_table
from hoitoi.tables.log import stops
from hoitoi.tables.log.entries import HUMAN, Plan, Said
from hoitoi.tables.log.stops import Stop, Stops, Uptime
from hoitoi.tables.requests import moving, rematches, seating
from hoitoi.tables.store import Change, Write
from tests.tables.staged_table import ADA, MING, StagedTable, seated


@pytest.fixture
def timed(monkeypatch):
    """A table that starts at time 0, with 30 seconds a move, and the way to tell it of stops."""

    def timed(game="nimmt"):
        table = seated(ADA, MING, game=game, move_seconds=30, stops=(known := Stops(0)))
        monkeypatch.setattr(stops, "time", SimpleNamespace(time=lambda: table.now))

        def beat(now, *gaps):
            table.now = now
            known.learn(Uptime(now, [Stop(*gap) for gap in gaps]))

        return table, beat

    return timed


@pytest.mark.parametrize(
    ("gaps", "due"),
    [
        ([(5, 105)], 130),
        ([(5, 105), (110, 1110)], 1130),
        ([(28, 100)], 110),  # time to reconnect
        ([(-50, -1)], 30),
        ([(-50, 7)], 37),
        ([(31, 100)], 30),
    ],
)
def test_a_clock_leaves_out_each_stop_while_it_runs(timed, gaps, due):
    table, beat = timed()
    beat(2000, *gaps)
    assert table.running_clocks() == {0: due, 1: due}


def test_a_node_that_has_just_woken_calls_no_stand_in(timed):
    table, beat = timed()
    beat(5)
    table.now = 500
    assert seating.time_out(table, 500) == []
    beat(500)  # another node was running all the while
    assert len(seating.time_out(table, 500)) == 2


def test_a_stop_does_not_use_up_the_time_to_take_a_move_back(timed):
    table, beat = timed("court")
    table.move(0)
    table.move(0)
    beat(500, (5, 500))
    table.do(moving.undo_freely, ADA, 0, table.play.turn(0), 500)
    assert table.running_clocks() == {0: 525}


def test_the_host_of_a_rematch_is_awaited_for_a_minute_in_which_the_server_runs():
    table = StagedTable([HUMAN] * 3, stops=(known := Stops(0)), follows="before")
    table.do(seating.join, MING, None)
    known.learn(Uptime(500, []))
    with pytest.raises(Conflict, match="10 s more"):
        rematches.take_over(table, MING, set(), 550)
    with pytest.raises(Forbidden):
        rematches.take_over(table, MING, {ADA.id}, 560)
    table.do(rematches.take_over, MING, set(), 560)
    assert table.chairs.host == MING.id


def test_the_others_chance_to_interrupt_starts_afresh_after_a_stop(monkeypatch):
    async def sleep(seconds):
        clock.now += clock.frozen.pop() if clock.frozen else seconds

    clock = SimpleNamespace(now=0, frozen=[100], time=lambda: clock.now)
    clock.monotonic = clock.time
    monkeypatch.setattr(live_table, "time", clock)
    monkeypatch.setattr(live_table, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    asyncio.run(live_table.LiveTable(SimpleNamespace(pace=1), None, print).wait_until_shown(2))
    assert clock.now == 102


def test_a_stop_is_kept_for_as_long_as_a_clock_could_span_it():
    old, years = Stop(0, 10), 100 * LONGEST_CLOCK
    assert Uptime(20, [old]).after_beat(years).stops == [old, Stop(20, years)]
    assert Uptime(years, [old]).after_beat(years + 9).stops == [Stop(years, years + 9)]


def test_only_a_gap_in_the_beats_of_all_nodes_is_a_stop(new_database):
    def write(seq, due_at):
        return Write("a", seq, Change([Said(ADA, "hello")], "playing"), 100, due_at)

    async def test(one, other):
        ada, _ = await one.players.add("Ada")
        await one.tables.add(Plan({}, [HUMAN], ada.id), write(0, due_at=130))
        assert (await one.tables.beat(150)).stops == [(100, 150)]  # it died before its first beat
        for now in range(151, 160):
            await other.tables.beat(now)
        assert await one.tables.beat(160) == (160, [(100, 150)])
        assert await other.tables.beat(300) == (300, [(100, 150), (160, 300)])
        await one.tables.append(write(1, due_at=None))
        assert await one.tables.beat(400) == (400, [])
        assert await one.preferences.setting("uptime") is None

    address = new_database()
    with closing(Database(address)) as one, closing(Database(address)) as other:
        asyncio.run(test(one, other))
