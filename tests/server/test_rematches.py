import pytest

from tests.night import ask, do, room, seat_people


@pytest.fixture
def over(server):
    id, ada, *others = seat_people(server, 3)
    do(ada, id, "close")
    return id, ada, *others


def rematch(player, table):
    return player.post(f"/app/tables/{table}/rematch").json()


def test_the_host_stays_the_host_whoever_asks_first(over):
    id, ada, ming, wei = over
    again = rematch(ming, id)
    assert (again["seats"], again["is_host"]) == ([1], False)
    assert [room(each, again["id"])["invited"] for each in (ada, ming, wei)] == [True, False, True]
    refusal = ming.post(f"/app/tables/{again['id']}/take-over").json()
    assert refusal["key"] == "refuse.host_awaited"
    assert rematch(ada, id)["is_host"]
    assert ask(ming, again["id"], "take-over") == 403


@pytest.mark.parametrize("started", [False, True])
def test_a_closed_rematch_makes_way_for_another(server, over, started):
    id, ada, ming, _ = over
    first = rematch(ada, id)["id"]
    if started:
        do(ada, first, "start")
    do(ada, first, "close")
    assert ming.look(id)["rematch"] == (first if started else None)
    assert [room(each, first)["follows"] for each in (ming, server.player())] == [id, None]
    second = rematch(ming, id)
    assert (second["status"], second["seats"]) == ("waiting", [1])
    assert ada.look(id)["rematch"] == second["id"] != first


def test_whoever_comes_late_watches_and_then_finds_the_next(over):
    id, ada, ming, _ = over
    first = rematch(ada, id)["id"]
    rematch(ming, id)
    do(ada, first, "start")
    late = rematch(over[3], id)
    assert (late["id"], late["seats"]) == (first, [])
    do(ada, first, "close")
    assert rematch(ada, first)["id"] == rematch(over[3], id)["id"]


def test_guests_come_along_though_a_seat_has_been_taken(server):
    ada, ming = server.player("Ada"), server.player("Ming")
    id = ada.open(["human"] * 4)
    ming.post(f"/tables/{id}/join")
    do(ming, id, "guest", name="Wei")
    do(ada, id, "guest", name="Zoe")
    do(ada, id, "close")
    again = rematch(ada, id)["id"]
    do(ada, again, "swap", seat=0, other=1)
    assert [chair["name"] for chair in rematch(ming, id)["chairs"]] == ["Ming", "Ada", "Wei", "Zoe"]
