"""The server's owner, and coming back without a key."""

import re

import pytest
from click.testing import CliRunner

from hoitoi.cli import hoitoi
from tests.night import seat_people
from tests.players import ask_owner, key_of, make_owner, owner_link, recover, use_key, with_key
from tests.running_server import Player, Server
from tests.server.test_exposure import becoming_a_player, from_the_network, on_linux


@pytest.fixture(scope="module")
def server(tmp_path_factory, new_database):
    """Its own, since one address may ask the owner only so often."""
    with Server(
        tmp_path_factory.mktemp("owned"), "--pace", "0", database=new_database()
    ) as running:
        yield running


@pytest.fixture
def owner(server):
    return make_owner(server.player("Owner"))


def state_of(device):
    return device.post("/app/recovery/answer").json()["state"]


def is_signed_in(device):
    return device.get("/app/me").status_code == 200


def is_told(device):
    origin = {"Origin": device.server.url}
    answer = device.request("POST", "/app/session", origin, json={"tokens": [device.token]})
    device.server.http.cookies.clear()
    return answer.json()["recovered"] is not None


def events(player, table):
    return [each["id"] for each in player.look(table, since=0)["events"] if "recover" in each["id"]]


def test_the_owner_is_whoever_opens_the_printed_link_and_it_works_once(tmp_path):
    with Server(tmp_path) as server:
        ada, ming = server.player(), server.player("Ming")
        asked = server.http.post("/api/app/recovery", json={"name": "Wei"}).json()
        assert state_of(wei := Player(server, asked["token"])) == "no_owner"
        assert ada.get("/app/owner/players").status_code == 403  # though she is on this computer
        (code,) = re.findall(rf"{server.url}/owner#(\S+)", server.printed())
        assert [each.post("/app/owner", code=code).status_code for each in (ada, ming)] == [
            204,
            404,
        ]
        assert [len(each.get("/app/me").json()["requests"]) for each in (ada, ming)] == [1, 0]
        assert state_of(wei) == "waiting"
        server.kill()
        server.start()
        assert server.printed().count("/owner#") == 1

        assert owner_link(server).startswith(f"{server.url}/owner#")
        make_owner(ming)
        assert [each.get("/app/me").json()["is_owner"] for each in (ada, ming)] == [False, True]


def test_the_command_makes_no_database_where_there_is_none(tmp_path):
    printed = CliRunner().invoke(hoitoi, ["owner", "--data", str(tmp_path)])
    assert (printed.exit_code, "no database" in printed.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_request_gives_nothing_until_the_owner_approves_it(server, owner):
    _, ada, ming = seat_people(server)
    device, request = ask_owner(owner, "Ada")
    found = owner.get("/app/owner/players", name="aD").json()[0]
    assert (found["name"], found["games"]) == ("Ada", 1)
    assert owner.get("/app/owner/players", name="%").json() == []
    for other in (ada, ming):
        assert (
            other.post("/app/owner/approve", request=request, player=found["id"]).status_code == 403
        )
        assert other.post("/app/owner/refuse", request=request).status_code == 403
    assert owner.post("/app/owner/approve", request=request, player="00").status_code == 404
    assert (state_of(device), is_signed_in(device)) == ("waiting", False)
    owner.post("/app/owner/refuse", request=request)
    assert (state_of(device), is_signed_in(device)) == ("refused", False)

    device, request = ask_owner(owner, "Ada")
    device.post("/app/recovery/withdraw")
    assert owner.post("/app/owner/approve", request=request, player=found["id"]).status_code == 404
    assert not is_told(ada)


def test_a_recovery_is_announced_unrates_and_is_reversed_from_the_old_device(server, owner):
    id, ada, ming = seat_people(server)
    assert ming.look(id)["rated"]
    device = recover(owner, "Ada")
    assert state_of(device) == "approved"
    assert device.look(id) == ada.look(id)
    assert (events(ming, id), ming.look(id)["rated"]) == (["table.recovered"], False)
    assert (is_told(ada), is_told(device)) == (True, False)
    assert device.post("/app/recovery/reverse").status_code == 409

    second = with_key(server, key := key_of(device))
    with device.listen(id) as socket:
        socket.read()
        assert ada.post("/app/recovery/reverse").status_code == 204
        assert socket.read_until(type="error")["status"] == 401
    assert list(map(is_signed_in, (ada, device, second))) == [True, False, False]
    assert use_key(server, key).status_code == 404
    assert events(ming, id) == ["table.recovered", "table.recovery_reversed"]
    assert not is_told(ada)


@pytest.mark.parametrize("kept", ["device", "key"])
def test_an_impostor_cannot_be_rid_of_the_true_player(server, owner, kept):
    _, ada, _ = seat_people(server)
    key, impostor = key_of(ada), recover(owner, "Ada")
    key_of(impostor, replace=True)
    true = ada if kept == "device" else with_key(server, key)
    assert (is_signed_in(true), is_told(true)) == (False, True)
    assert true.post("/app/me/key", replace=True).status_code == 401
    assert true.post("/app/recovery/reverse").status_code == 204
    devices = ada, true, with_key(server, key), impostor
    assert list(map(is_signed_in, devices)) == [True, True, True, False]


@pytest.mark.parametrize("settled_by", ["accepting", "a month"])
def test_once_a_recovery_is_settled_a_lost_device_has_no_power(server, owner, settled_by):
    _, lost, _ = seat_people(server)
    key, ada = key_of(lost), recover(owner, "Ada")
    assert not ada.get("/app/me").json()["has_key"]
    if settled_by == "accepting":
        lost.post("/app/recovery/accept")
    else:
        server.sql("UPDATE recoveries SET approved_at = approved_at - 31 * 86400")
    key_of(ada, replace=True)
    recover(owner, "Ada")  # a later one is not the lost device's to reverse
    assert (is_signed_in(lost), is_told(lost), is_told(ada)) == (False, False, True)
    assert lost.post("/app/recovery/reverse").status_code == 409
    assert use_key(server, key).status_code == 404


@pytest.mark.parametrize("has_sat", [False, True])
def test_an_owner_who_recovers_their_own_player_from_a_new_browser_stays_owner(
    server, owner, has_sat
):
    """A browser that has been in use may just have been lent to a friend."""
    seat_people(server)
    if has_sat:
        owner.open(["human", "human"])
    device = Player(server, owner.post("/app/recovery", name="Ada").json()["token"])
    request = owner.get("/app/me").json()["requests"][-1]["id"]
    player = owner.get("/app/owner/players", name="Ada").json()[0]["id"]
    owner.post("/app/owner/approve", request=request, player=player)
    assert device.get("/app/me").json()["is_owner"] != has_sat


@on_linux
def test_whoever_has_played_here_gets_in_while_newcomers_do_not(tmp_path):
    with Server(tmp_path) as server:
        _, ada, ming = seat_people(server)
        for admits in ("anyone", "known"):
            ada.post("/app/network", admits=admits)
        far = from_the_network(server)
        assert becoming_a_player(server).status_code == 403
        assert is_signed_in(with_key(far, key_of(ming)))
        assert is_signed_in(recover(make_owner(ada).at(far), "Ming"))


def test_a_flood_of_requests_is_slowed(tmp_path):
    with Server(tmp_path) as server:
        asked = [server.http.post("/api/app/recovery", json={"name": "Eve"}) for _ in range(30)]
        assert {each.status_code for each in asked} == {200, 429}
        assert server.sql("SELECT count(*) FROM recovery_requests") == [(20,)]
