"""Notices of a turn. Nothing here sends to a push service: see tests/pushing.py."""

import asyncio
import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import httpx
import pytest

from hoitoi.server.push import services
from hoitoi.storage.backups import back_up, restore
from tests.night import do, seat_people
from tests.pushing import Phone, pushing_server
from tests.running_server import Player, eventually

IN_TURNS = {"game": "transamerica"}


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, new_database):
    """Two on PostgreSQL. With SQLite, the same one twice."""
    database = new_database()
    with pushing_server(tmp_path_factory.mktemp("push"), database=database) as first:
        if isinstance(database, Path):
            yield first, first
        else:
            with pushing_server(tmp_path_factory.mktemp("push"), database=database) as second:
                yield first, second


def let_notices_arrive(*nodes, meanwhile=lambda: None):
    """Whatever was owed before now has been sent once a later turn's notice has."""
    _, player, _ = seat_people(nodes[0])
    phone = Phone(*nodes).subscribe(player)
    eventually(lambda: meanwhile() or phone.parcels())


def move(table, player):
    assert player.move(table, player.look(table)).status_code == 200


def code_in(notice):
    return notice["url"].partition("#")[2]


def subscriptions(server, phone):
    query = "SELECT 1 FROM push_subscriptions WHERE endpoint = :endpoint"
    return len(server.sql(query, endpoint=phone.endpoint))


def test_the_awaited_player_is_told_once_in_their_language(nodes):
    server, other = nodes
    table, ada, ming = seat_people(server, **IN_TURNS)
    zoe = server.player("Zoe")
    his, spectators = Phone(*nodes).subscribe(ming, "zh-Hant"), Phone(*nodes).subscribe(zoe)
    zoe.at(other).look(table)
    let_notices_arrive(*nodes)
    assert his.notices() == []

    move(table, ada)
    (notice,) = his.notices(1)
    title = server.http.get("/api/app/texts/zh-Hant").json()["games"]["transamerica"]["title"]
    assert notice == {
        "title": "輪到你",
        "body": f"{title} · Ada",
        "lang": "zh-Hant",
        "tag": table,
        "url": f"{server.url}/link?t={table}#{code_in(notice)}",
    }
    do(ada, table, "say", text="快啲")
    let_notices_arrive(*nodes)
    (parcel,) = his.parcels()
    assert parcel["key"] == ming.at(other).get("/app/push").json()["key"]
    assert ming.token not in json.dumps(parcel)
    assert table not in json.dumps(parcel["headers"])
    assert spectators.notices() == []


def test_each_round_of_picks_is_a_turn_even_for_the_last_to_pick(nodes):
    table, ada, ming = seat_people(nodes[0])
    his = Phone(*nodes).subscribe(ming)
    his.notices(1)
    move(table, ada)
    move(table, ming)
    for player in (ada, ming):
        if player.look(table)["actors"] == [player.look(table)["seat"]]:
            move(table, player)  # takes a row
    assert len({code_in(each) for each in his.notices(2)}) >= 2


def test_nobody_is_told_while_looking_but_a_lingering_socket_is_not_looking(nodes):
    server, other = nodes
    table, ada, ming = seat_people(server, **IN_TURNS)
    his = Phone(*nodes).subscribe(ming)
    with ming.at(other).listen(table, looking=True) as socket:
        socket.read()

        def look():
            socket.write(type="ping", looking=True)
            socket.read_until(type="pong")

        move(table, ada)
        for _ in range(2):
            let_notices_arrive(*nodes, meanwhile=look)
        assert his.notices() == []
        eventually(lambda: socket.write(type="ping", looking=False) or his.notices(), pause=0.2)


def test_a_reminder_comes_before_the_clock_runs_out(nodes):
    table, ada, _ = seat_people(nodes[0], move_seconds=600, **IN_TURNS)
    hers = Phone(*nodes).subscribe(ada)
    eventually(lambda: "Your turn: time is running out" in [n["title"] for n in hers.notices()])
    let_notices_arrive(*nodes)
    titles = [each["title"] for each in hers.notices()]
    assert len(titles) == len(set(titles))
    assert all(0 < int(parcel["headers"]["ttl"]) <= 600 for parcel in hers.parcels())
    assert ada.look(table)["actors"] == [0]


def test_the_code_opens_the_table_as_me_once(nodes):
    server, other = nodes
    table, ada, ming = seat_people(server)
    old = Phone(*nodes).subscribe(ada)
    code = code_in(old.notices(1)[0])
    assert ming.post("/app/push/arrive", code=code).json() == {"as_another": True}
    anew = Player(other, other.http.post("/api/app/link", json={"code": code}).json()["token"])
    assert anew.look(table)["view"] == ada.look(table)["view"]
    assert server.http.post("/api/app/link", json={"code": code}).status_code == 404

    new = Phone(*nodes).subscribe(anew)  # the same browser, at the server's new address
    assert (subscriptions(server, old), subscriptions(server, new)) == (0, 1)
    code = code_in(new.notices(1)[0])
    assert anew.post("/app/push/arrive", code=code).json() == {"as_another": False}
    assert server.http.post("/api/app/link", json={"code": code}).status_code == 404


def test_a_subscription_ends_when_expired_signed_out_or_turned_off(nodes):
    server = nodes[0]
    _, ada, ming = seat_people(server)
    expired = Phone(*nodes, behaviour="expired").subscribe(ada)
    eventually(lambda: subscriptions(server, expired) == 0)

    lost = Phone(*nodes).subscribe(ming)
    code = code_in(lost.notices(1)[0])
    key = ming.post("/app/me/key", replace=False).json()["code"]
    kept = Player(server, server.http.post("/api/app/key", json={"code": key}).json()["token"])
    phone = Phone(*nodes).subscribe(kept)
    assert kept.post("/app/me/key", replace=True).is_success
    assert (subscriptions(server, lost), subscriptions(server, phone)) == (0, 1)
    assert server.http.post("/api/app/link", json={"code": code}).status_code == 404

    assert kept.post("/app/push/unsubscribe").is_success
    assert subscriptions(server, phone) == 0


def test_a_push_service_that_never_answers_holds_up_no_move_and_no_other_notice(nodes):
    table, ada, ming = seat_people(nodes[0], **IN_TURNS)
    his = Phone(*nodes).subscribe(ming)
    Phone(*nodes, behaviour="silent").subscribe(ada).notices(1)
    move(table, ada)
    assert len(his.notices(1)) == 1


@pytest.mark.parametrize("behaviour", ["unreachable-once", "busy-once"])
def test_a_notice_that_has_not_arrived_is_sent_later(nodes, behaviour):
    _, ada, _ = seat_people(nodes[0])
    phone = Phone(*nodes, behaviour=behaviour).subscribe(ada)
    phone.notices(1)
    let_notices_arrive(*nodes)
    assert len(phone.notices()) == 1
    assert phone.endpoint not in nodes[0].printed() + nodes[1].printed()


def test_a_restored_server_repeats_nothing_unless_its_address_has_changed(tmp_path, new_database):
    with pushing_server(tmp_path / "old", database=new_database()) as old:
        table, ada, ming = seat_people(old, **IN_TURNS)
        hers, his = Phone(old).subscribe(ada), Phone(old).subscribe(ming)
        hers.notices(1)
        key = hers.parcels()[0]["key"]
        back_up(old.database, tmp_path / "backup")
    restore(tmp_path / "backup", database := new_database())

    with pushing_server(tmp_path / "new", database=database) as new:
        hers.nodes = his.nodes = (new,)
        ada.at(new).look(table)
        let_notices_arrive(new)
        assert hers.notices() == []

        new.kill()
        new.command += ["--public-url", "https://games.test"]
        start_on_its_port(new)
        (notice,) = hers.notices(1)  # though nobody has asked for the table
        assert notice["url"].startswith(f"https://games.test/link?t={table}#")
        assert hers.parcels()[0]["key"] == key
        assert his.notices() == []


def start_on_its_port(server):
    """With a public address, it need not print its own."""
    server.process = server.launch([*server.command, "--port", str(server.port)])


KNOWN = [
    "https://fcm.googleapis.com/fcm/send/abc:APA91b-x_y",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
    "https://web.push.apple.com/QGx-1",
    "https://wns2-sg2p.notify.windows.com/w/?token=BQYAAA%2b%3d",
]
UNKNOWN = [
    "",
    "http://fcm.googleapis.com/a",
    "https://fcm.googleapis.com:8443/a",
    "https://fcm.googleapis.com",
    "https://fcm.googleapis.com.other.test/a",
    "https://fcm.googleapis.com@other.test/a",
    "https://fcm.googleapis.com\\@other.test/a",
    "https://other.test/https://fcm.googleapis.com/a",
    "https://other.test#.push.apple.com/a",
    "https://notpush.apple.com/a",
    "https://storage.googleapis.com/a",
    "https://fcm.googleapis.com/a\n",
    "https://fcm.googleapis.com/" + "a" * 3000,
]


@pytest.fixture
def asked(monkeypatch):
    """The requests of the real sender, which a mock answers with a redirect."""
    requests = []

    def answer(request):
        requests.append(request)
        return httpx.Response(307, headers={"Location": "https://other.test/"})

    mocked = partial(httpx.AsyncClient, transport=httpx.MockTransport(answer), trust_env=False)
    monkeypatch.setattr(httpx, "AsyncClient", mocked)
    return requests


@pytest.mark.parametrize("endpoint", KNOWN)
def test_the_sender_follows_no_redirect(asked, endpoint):
    assert asyncio.run(services.post(services.Parcel(endpoint, {"ttl": "1"}, b"sealed"))) == 307
    assert [(str(each.url), each.content) for each in asked] == [(endpoint, b"sealed")]


@pytest.mark.parametrize("endpoint", UNKNOWN, ids=lambda endpoint: endpoint[:50])
def test_the_sender_calls_no_other_host(asked, endpoint):
    with pytest.raises(ValueError, match="known push service"):
        asyncio.run(services.post(services.Parcel(endpoint, {}, b"")))
    assert asked == []


def test_an_unfit_subscription_is_refused_by_its_cause(nodes):
    ada, good = nodes[0].player(), {**Phone().subscription, "language": "en"}
    for endpoint in UNKNOWN:
        answer = ada.post("/app/push/subscribe", **{**good, "endpoint": endpoint})
        assert (answer.status_code, answer.json()["key"]) == (403, "refuse.push_service")
    off_the_curve = {**good["keys"], "p256dh": "B" + "A" * 86}
    answer = ada.post("/app/push/subscribe", **{**good, "keys": off_the_curve})
    assert answer.json()["key"] == "refuse.push_keys"


def test_a_server_starts_without_the_libraries_for_push():
    script = "import sys, hoitoi.server.run as run; run.create_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert {"webpush", "cryptography", "pydantic", "pydantic_core"}.isdisjoint(loaded)
