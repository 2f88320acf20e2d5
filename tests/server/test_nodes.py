"""Players of one table, on two nodes. With SQLite both are the same server, and all still holds."""

from concurrent.futures import ThreadPoolExecutor

from tests.night import ask, do, room, seat_people
from tests.running_server import eventually, play_to_the_end


def test_what_one_node_has_acknowledged_the_other_shows_at_once(server, other_node):
    id, ada, ming = seat_people(server, options={"rounds": 1})
    nodes, players = [server, other_node], [ada, ming]
    update = ada.look(id)
    while update["status"] != "over":
        mover = players[update["actors"][0]]
        update = mover.at(nodes[0]).move(id, mover.at(nodes[1]).look(id)).json()
        assert mover.at(nodes[1]).look(id) == update
        nodes.reverse()


def test_a_watcher_is_told_each_event_once_wherever_it_was_made(server, other_node):
    id, ada, ming = seat_people(server, bots=["heuristic"], options={"rounds": 1})
    with ming.at(other_node).listen(id) as socket:
        updates = [socket.read()]
        play_to_the_end(id, ada, ming)
        while updates[-1]["status"] != "over":
            updates.append(socket.read())
    told = [event for update in updates for event in update["events"]]
    assert told == ming.look(id, since=0)["events"]


def test_presence_pointing_and_chat_cross_between_nodes(server, other_node):
    id, ada, ming = seat_people(server)
    with ada.listen(id, room=True) as hers:
        with ming.at(other_node).listen(id, room=True) as his:
            hers.read_until(present=[0, 1])
            his.read_until(present=[0, 1])
            assert ask(ada, id, "stand-in", seat=1) == 403  # he is not away
            do(ming.at(other_node), id, "point", at="row 2")
            assert hers.read_until(type="point") == {"type": "point", "seat": 1, "at": "row 2"}
            do(ada, id, "say", text="你好")
            eventually(lambda: [line["text"] for line in his.read().get("chat", [])] == ["你好"])
        hers.read_until(present=[0])
    eventually(lambda: room(ming.at(other_node), id)["present"] == [])


def test_a_rematch_asked_for_on_two_nodes_at_once_is_one_table(server, other_node):
    id, ada, ming = seat_people(server)
    do(ada, id, "close")
    both = [ada, ming.at(other_node)]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda player: player.post(f"/app/tables/{id}/rematch").json(), both)
    (again,) = {answer["id"] for answer in answers}
    assert ada.look(again)["status"] == "playing"
    for player in both:
        assert [table["id"] for table in player.get("/app/me/tables").json()] == [again]
