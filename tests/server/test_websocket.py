import json
import sys

import pytest
from websockets import ConnectionClosed

from tests.running_server import Server, eventually


def test_a_whole_game_over_the_socket_tells_each_event_once(server):
    ada = server.player()
    id = ada.open(["human", "heuristic"], options={"rounds": 1})
    events, answered = [], None
    with ada.listen(id) as socket:
        while (update := socket.read())["status"] != "over":
            assert update["type"] == "update"
            events += update["events"]
            if update["legal"] and update["turn"] != answered:
                answered = update["turn"]
                socket.write(turn=update["turn"], move=update["legal"][0])
    assert events + update["events"] == ada.look(id, since=0)["events"]
    assert [event["id"] for event in events + update["events"]].count("reveal") == 10


def test_coming_back_brings_only_what_was_missed(server):
    ada = server.player()
    id = ada.open(["human", "random"])
    before = ada.look(id)
    ada.move(id, before)
    eventually(lambda: ada.look(id)["legal"])
    with ada.listen(id, since=before["seq"]) as socket:
        events = socket.read()["events"]
    assert events[0]["id"] == "reveal"
    assert all(event["seq"] > before["seq"] for event in events)


def test_a_refusal_is_an_error_message_and_the_socket_stays_open(server):
    ada = server.player()
    id = ada.open(["human", "human"])
    server.player("Ming").post(f"/tables/{id}/join")
    with ada.listen(id) as socket:
        update = socket.read()
        for sent, status in [
            ("{", 400),
            ('{"move": 5}', 400),
            (json.dumps({"turn": "old", "move": update["legal"][0]}), 409),
            (json.dumps({"turn": update["turn"], "move": "play 999"}), 422),
        ]:
            socket.send(sent)
            error = socket.read()
            assert (error["type"], error["status"]) == ("error", status)
            assert error["reason"]
        for _ in range(2):  # the second time it is only acknowledged
            socket.write(turn=update["turn"], move=update["legal"][0])
            assert socket.read()["seq"] == update["seq"] + 1


def test_a_spectator_follows_the_game_but_not_the_picks(server):
    ada = server.player()
    id = ada.open(["human", "human"])
    with server.player("Stranger").listen(id) as socket:
        assert socket.read()["status"] == "waiting"
        server.player("Ming").post(f"/tables/{id}/join")
        assert socket.read()["status"] == "playing"
        ada.move(id, ada.look(id))
        view = socket.read()["view"]
        assert (view["committed"], view["picks"]) == ([True, False], [None, None])
        socket.write(turn="1.3", move="play 1")
        assert socket.read()["status"] == 403


@pytest.mark.parametrize(
    ("hello", "status"), [({"token": "guess"}, 401), ({"seat": 1}, 403), ({"since": "x"}, 400)]
)
def test_a_bad_greeting_is_answered_and_closed(server, hello, status):
    ada = server.player()
    with ada.listen(ada.open(["human", "human"]), **hello) as socket:
        assert socket.read()["status"] == status
        with pytest.raises(ConnectionClosed):
            socket.read()


def test_a_message_may_come_in_pieces_or_as_bytes_or_just_before_the_close(server):
    ada = server.player()
    id = ada.open(["human", "human"])
    server.player("Ming").post(f"/tables/{id}/join")
    with ada.listen(id) as socket:
        update = socket.read()
        for ping in (['{"type"', "", ': "ping"}'], b'{"type": "ping"}'):
            socket.send(ping)
            assert socket.read() == {"type": "pong"}
        socket.write(turn=update["turn"], move=update["legal"][0])
    eventually(lambda: ada.look(id)["actors"] == [1])


def test_a_server_that_stops_says_so(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        with ada.listen(ada.open(["human", "human"])) as socket:
            socket.read()
            server.process.terminate()
            with pytest.raises(ConnectionClosed):
                socket.read()
            assert socket.close_code == (1006 if sys.platform == "win32" else 1012)
