"""Races between a person, their clock and their stand-in. Each test says what the time is."""

from itertools import pairwise

import pytest

import hoitoi
from hoitoi.tables.errors import Conflict
from hoitoi.tables.log.entries import Moved, Plan, Player, Prelude, Seated
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import moving, seating
from tests.night import recorded

ADA, MING = Player("a", "Ada"), Player("m", "Ming")


def follow(table, entries, at):
    for entry in entries:
        table.append(entry, at)


def started(game, prelude=None, pace=0):
    """At time 0, with 30 seconds a move."""
    setup = hoitoi.catalog()[game].set_up(2)
    plan = Plan(setup.describe(), ["human"] * 2, ADA.id, move_seconds=30, prelude=prelude)
    table = Table("id", plan, setup, pace)
    follow(table, seating.sit(table, [Seated(0, ADA), Seated(1, MING)]), at=0)
    return table


def played_on(steps, pace=0):
    moves = [
        Moved(before.state.actors()[0], step.notation, step.chance)
        for before, step in pairwise(steps)
    ]
    return started(steps[0].state.setup.game.id, Prelude(steps[0].chance, moves), pace)


@pytest.fixture
def table():
    return started("nimmt")


def pick(table, seat):
    state = table.play.state
    return table.play.turn(seat), state.notation(seat, state.legal(seat)[0])


def move(table, text, at):
    follow(table, moving.person_moves(table, ADA, 0, table.play.turn(0), text).entries, at)


def undo(table, at):
    follow(table, moving.undo_freely(table, ADA, 0, table.play.turn(0), at), at)


def leave_and_return(table, at):
    follow(table, seating.stand_in(table, ADA, 0, set()), at)
    follow(table, seating.come_back(table, ADA), at)


def test_time_runs_out_for_the_late_seat_only(table):
    follow(table, moving.person_moves(table, ADA, None, *pick(table, 0)).entries, at=20)
    assert seating.time_out(table, 29.9) == []
    assert [entry.seat for entry in seating.time_out(table, 30)] == [1]


def test_a_late_move_that_beats_the_bot_takes_the_seat_back(table):
    follow(table, seating.time_out(table, 30), at=30)
    follow(table, moving.person_moves(table, ADA, None, *pick(table, 0)).entries, at=31)
    assert table.chairs.people() == [0]


def test_coming_back_winds_the_clock_and_stops_a_bot_that_was_thinking(table):
    follow(table, seating.time_out(table, 30), at=30)
    thought = pick(table, 0)
    follow(table, seating.come_back(table, ADA), at=40)
    assert table.running_clocks() == {0: 70}
    with pytest.raises(Conflict):
        moving.bot_moves(table, 0, *thought)


def test_a_free_undo_earns_no_time_and_ends_with_the_moves_own_time():
    table = started("court")
    move(table, "roll", at=0)
    keep = pick(table, 0)[1]
    move(table, keep, at=10)
    assert list(table.running_clocks().values()) == [40]
    undo(table, at=20)
    assert table.running_clocks() == {0: 30}
    move(table, keep, at=25)
    with pytest.raises(Conflict, match="time for that move"):
        undo(table, at=30)


def test_coming_back_earns_time_once_a_decision_even_across_an_undo():
    table = started("court")
    move(table, "roll", at=0)
    leave_and_return(table, at=10)
    leave_and_return(table, at=20)
    move(table, pick(table, 0)[1], at=21)
    undo(table, at=22)
    leave_and_return(table, at=23)
    assert table.running_clocks() == {0: 40}


def test_nobody_waits_for_the_moves_of_a_record_to_be_shown():
    table = played_on(recorded("nimmt", 60)[1], pace=1)
    assert table.play.seconds_to_show(0) == 0
    assert set(table.running_clocks().values()) == {30}


def test_a_clock_does_not_run_while_the_table_holds_its_seat_back():
    steps = recorded("pandemic", 60)[1]
    held = next(number for number, step in enumerate(steps) if step.state.grace())
    table = played_on(steps[: held + 1], pace=1)
    assert list(table.running_clocks().values()) == [30 + steps[held].state.grace()]
