"""Races between a person, their clock and their stand-in. Each test says what the time is."""

import pytest

import hoitoi
from hoitoi.tables import moving, seating
from hoitoi.tables.entries import Plan, Player, Seated
from hoitoi.tables.errors import Conflict
from hoitoi.tables.table import Table

ADA, MING = Player("a", "Ada"), Player("m", "Ming")


def follow(table, entries, at):
    for entry in entries:
        table.append(entry, at)


@pytest.fixture
def table():
    """Dealt at time 0, with 30 seconds a move."""
    setup = hoitoi.catalog()["nimmt"].set_up(2)
    table = Table("id", Plan(setup.describe(), ["human"] * 2, ADA.id, move_seconds=30), setup, 0)
    follow(table, seating.sit(table, [Seated(0, ADA), Seated(1, MING)]), at=0)
    return table


def pick(table, seat):
    state = table.play.state
    return table.play.turn(seat), state.notation(seat, state.legal(seat)[0])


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
