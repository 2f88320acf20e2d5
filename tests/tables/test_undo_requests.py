"""Who is asked before a move is taken back."""

import pytest

from hoitoi.tables.errors import Conflict
from hoitoi.tables.log.entries import BotSeated, UndoAnswered
from hoitoi.tables.requests import moving, seating
from tests.tables.staged_table import ADA, MING, WEI, guest_of, seated


def asking(*people, seat=0, **plan):
    table = seated(*people, **plan)
    table.move(seat)
    table.do(moving.ask_to_undo, people[seat], seat)
    return table


def is_undone(table):
    return table.play.record.moves == [] and table.room(ADA).undo is None


def test_someone_whose_seat_a_bot_plays_is_not_asked():
    table = seated(ADA, MING, WEI)
    table.do(seating.stand_in, WEI, 2, set())
    table.move(0)
    table.do(moving.ask_to_undo, ADA, 0)
    assert table.room(ADA).undo.waiting_for == [1]


@pytest.mark.parametrize(
    "leaving",
    [(seating.remove, ADA, 2), (seating.stand_in, ADA, 2, set()), (seating.time_out, 30)],
    ids=["removed", "away", "out of time"],
)
def test_a_request_is_granted_when_a_bot_takes_the_last_seat_that_it_waits_for(leaving):
    table = asking(ADA, MING, WEI, move_seconds=30)
    table.move(1)
    table.do(moving.answer_undo, MING, True)
    assert not is_undone(table)
    table.do(*leaving)
    assert is_undone(table)


def test_nobody_watches_a_stand_in_play_a_hand_out_and_then_winds_it_back():
    table = seated(ADA, MING)
    table.do(seating.stand_in, ADA, 1, set())
    for _ in range(10):
        table.move(table.actors()[0])
    table.do(moving.ask_to_undo, ADA, 0)
    with pytest.raises(Conflict, match="only once"):
        moving.ask_to_undo(table, ADA, 0)
    table.move(0)
    with pytest.raises(Conflict, match="only once"):
        moving.ask_to_undo(table, ADA, 0)
    table.do(seating.come_back, MING)
    table.do(moving.ask_to_undo, ADA, 0)
    assert table.room(ADA).undo.waiting_for == [1]


def test_a_request_lapses_with_whoever_made_it():
    table = asking(ADA, MING, WEI, seat=1)
    table.do(seating.remove, ADA, 1)
    assert (len(table.play.record.moves), table.room(ADA).undo) == (1, None)


def test_a_stored_request_that_waits_for_nobody_blocks_no_other():
    table = asking(ADA, MING)
    table.write(BotSeated(1, "heuristic"))
    assert table.room(ADA).undo is None
    table.do(moving.ask_to_undo, ADA, 0)
    assert is_undone(table)


def test_each_person_on_a_device_agrees_for_themselves():
    table = asking(ADA, guest_of(ADA), MING, guest_of(MING), MING)
    table.do(moving.answer_undo, ADA, True, 0)
    assert table.room(ADA).undo.waiting_for == [1, 2, 3, 4]
    for _ in range(2):
        table.do(moving.answer_undo, MING, True, 2)
    assert table.room(ADA).undo.waiting_for == [1, 3]
    table.do(moving.answer_undo, ADA, True)
    table.do(moving.answer_undo, MING, True, 3)
    assert is_undone(table)


def test_a_stored_answer_is_for_the_whole_device():
    table = asking(ADA, MING, guest_of(MING), WEI)
    table.write(UndoAnswered(MING.id, agreed=True))
    assert table.room(ADA).undo.waiting_for == [3]
