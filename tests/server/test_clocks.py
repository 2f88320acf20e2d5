import time

import psutil
import pytest

from tests.night import do, room, seat_people
from tests.running_server import Server, eventually

DAY = 86_400


def clocks(player, table):
    return [chair["seconds_left"] for chair in player.look(table)["chairs"]]


@pytest.mark.parametrize("seconds", [0, -5, 31 * DAY])
def test_a_clock_out_of_range_is_refused(server, seconds):
    answer = server.player().post(
        "/tables", game="nimmt", seats=["human"] * 2, move_seconds=seconds
    )
    assert (answer.status_code, answer.json()["key"]) == (422, "refuse.clock")


def test_only_an_awaited_persons_clock_runs_and_nothing_but_a_move_winds_it(server):
    id, ada, ming = seat_people(server, bots=["random"], move_seconds=DAY)
    first = eventually(lambda: (left := clocks(ada, id))[1] < DAY - 0.3 and left)
    assert first[2] is None
    ada.move(id, ada.look(id))
    do(ming, id, "say", text="one moment")
    mine, his, _ = clocks(ada, id)
    assert mine is None
    assert DAY - 600 < his <= first[1]


def test_when_time_runs_out_a_bot_stands_in(server):
    id, ada, _ = seat_people(server, move_seconds=1, options={"rounds": 1})
    eventually(lambda: ada.look(id)["result"])
    late = [each for each in ada.look(id, since=0)["events"] if each["id"] == "table.stood_in_time"]
    assert sorted(each["args"]["seat"] for each in late) == [0, 1]


def test_clocks_chat_and_requests_survive_a_restart_and_time_runs_out_unwatched(
    tmp_path, new_database
):
    with Server(tmp_path, "--pace", "0", database=new_database()) as server:
        slow, ada, ming = seat_people(server, move_seconds=DAY)
        ada.move(slow, ada.look(slow))
        do(ada, slow, "say", text="good night")
        do(ada, slow, "ask-undo")
        before, left = room(ming, slow), clocks(ming, slow)[1]
        quick, *_ = seat_people(server, move_seconds=2, options={"rounds": 1})
        server.kill()
        server.start()

        finished = eventually(lambda: server.sql("SELECT table_id FROM finishes"), pause=0.2)
        assert finished == [(quick,)]  # though nobody has asked for it
        assert room(ming, slow) == before
        assert DAY - 600 < clocks(ming, slow)[1] < left - 1


def test_no_time_passes_while_the_server_is_frozen_or_off(tmp_path):
    def assert_no_time_passed(before, since):
        assert before - clocks(ada, id)[0] < time.time() - since - 2

    with Server(tmp_path, "--pace", "0") as server:
        id, ada, _ = seat_people(server, move_seconds=DAY)
        with ada.listen(id) as socket:
            since, first = time.time(), socket.read()
            left, process = clocks(ada, id)[0], psutil.Process(server.process.pid)
            process.suspend()
            time.sleep(3.5)
            process.resume()
            assert_no_time_passed(left, since)
            assert socket.read()["seq"] == first["seq"]  # so that pages put their clocks right
        since, left = time.time(), clocks(ada, id)[0]
        server.kill()
        time.sleep(3)
        server.start()
        assert_no_time_passed(left, since)
