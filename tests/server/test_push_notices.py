"""Which notices a table owes, and when."""

from types import SimpleNamespace

import pytest

from hoitoi.server.push.notices import Timing, owed_by
from hoitoi.tables.log.entries import Closed, StoodIn
from tests.tables.staged_table import ADA, MING, guest_of, seated


def owed(table, **looked_at):
    live = SimpleNamespace(table=table, looked_at=looked_at)
    return {(each.player, each.kind): each for each in owed_by(live, Timing())}


def test_a_turn_of_several_moves_is_one_turn():
    table = seated(ADA, MING, game="dominion")
    (seat,) = table.actors()
    turn, moves = table.turns[seat], 0
    while table.actors() == [seat]:
        assert table.turns == {seat: turn}
        table.move(seat)
        moves += 1
    assert table.turns == {1 - seat: (table.seq, 0)}
    assert moves > 1


def test_anothers_pick_does_not_begin_my_turn_again():
    table = seated(ADA, MING)
    before = owed(table)
    table.move(0)
    assert owed(table) == {("ming", "turn"): before["ming", "turn"]}


@pytest.mark.parametrize(("clock", "after"), [(30, None), (60, 45), (86_400, 18 * 3600)])
def test_the_reminder_is_due_with_a_quarter_of_the_time_left(clock, after):
    reminder = owed(seated(ADA, MING, move_seconds=clock)).get(("ada", "clock"))
    assert (reminder and reminder.due_at) == after


def test_nothing_is_owed_for_a_stand_ins_seat_or_a_closed_table():
    table = seated(ADA, MING, move_seconds=60)
    table.write(StoodIn(1, "heuristic", "away"))
    assert set(owed(table)) == {("ada", "turn"), ("ada", "clock")}
    table.write(Closed())
    assert owed(table) == {}


def test_a_turn_that_i_have_seen_is_told_only_if_someone_else_waits():
    assert owed(seated(ADA, MING), ada=10)["ada", "turn"][-2:] == (3, 22)
    alone = seated(ADA, guest_of(ADA))
    assert owed(alone)["ada", "turn"].due_at == 3
    assert owed(alone, ada=10)["ada", "turn"].due_at is None
