"""Staying the same player: the cookie, the database's id, and the key."""

import httpx
import pytest

from hoitoi.server.players.key_text import new_key, read_key
from hoitoi.storage.backups import back_up, restore
from tests.night import do, seat_people
from tests.players import key_of, use_key, with_key
from tests.running_server import Player, Server, play_to_the_end


def resume(server, *tokens, cookie=None, **headers):
    headers = {"Origin": server.url, **headers, **({"Cookie": cookie} if cookie else {})}
    return httpx.post(
        f"{server.url}/api/app/session", json={"tokens": tokens}, headers=headers, trust_env=False
    )


def cookie_in(answer):
    return answer.headers["set-cookie"].partition(";")[0]


def test_a_cookie_gives_the_token_back_and_does_nothing_else(server):
    ada = server.player()
    answer = resume(server, "another-databases", "bad\r\n; text", ada.token)
    assert answer.json()["tokens"] == [ada.token]
    flags = set(answer.headers["set-cookie"].lower().split("; "))
    assert {"httponly", "samesite=strict", "path=/api/app/session", "max-age=34560000"} <= flags

    cookie = cookie_in(answer)
    assert resume(server, cookie=cookie).json()["tokens"] == [ada.token]
    assert resume(server, cookie=cookie, Origin="http://127.0.0.1:1").status_code == 403
    bare = {"Cookie": cookie}
    assert (
        server.http.post("/api/app/session", json={"tokens": []}, headers=bare).status_code == 403
    )
    assert server.http.get("/api/app/me", headers=bare).status_code == 401
    assert "set-cookie" not in resume(server, "unknown").headers


def test_the_databases_id_survives_a_restore_and_each_database_has_its_own_cookie(server, tmp_path):
    first = resume(server, (ada := server.player()).token)
    back_up(server.database, tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "restored/data/hoitoi.sqlite3")
    with Server(tmp_path / "restored") as restored:
        assert resume(restored, cookie=cookie_in(first)).json() == first.json()
    with Server(tmp_path / "other") as other:
        second = resume(other, ada.token, (ming := other.player("Ming")).token)
        assert second.json()["tokens"] == [ming.token]
        assert cookie_in(second).partition("=")[0] != cookie_in(first).partition("=")[0]
        restore(tmp_path / "backup", other.database)  # into one that has its own id by now
        assert resume(other, cookie=cookie_in(first)).json()["tokens"] == [ada.token]


def test_a_key_brings_back_the_whole_player_and_the_game_stays_rated(server):
    id, ada, ming = seat_people(server, options={"rounds": 1})
    assert not ada.get("/app/me").json()["has_key"]
    phone = with_key(server, key := key_of(ada))
    assert phone.look(id) == ada.look(id)
    assert phone.get("/app/me").json()["has_key"]
    assert phone.post("/app/me/key", replace=False).status_code == 409
    play_to_the_end(id, phone, ming)
    assert [game["rated"] for game in with_key(server, key).get("/app/me/games").json()] == [True]
    stored = str(server.sql("SELECT * FROM player_keys")) + server.printed()
    assert key not in stored
    assert key.replace("-", "") not in stored
    assert Player(server, key).get("/app/me").status_code == 401


@pytest.mark.parametrize(
    "typed",
    [
        lambda key: f" {key.lower().replace('-', ' ')}\n",
        lambda key: key.replace("-", "").replace("0", "O").replace("1", "l"),
        lambda key: "".join(chr(ord(sign) + 0xFEE0) for sign in key),
        lambda key: f"http://an.old.address:8688/key#{key}",
    ],
)
def test_a_key_is_read_as_people_type_and_paste_it(server, typed):
    key = key_of(server.player("阿明"))
    assert with_key(server, typed(key)).get("/app/me").json()["name"] == "阿明"


def test_a_key_is_long_enough_and_never_repeats():
    keys = {new_key() for _ in range(200)}
    assert len(keys) == 200
    assert all(read_key(key) == key for key in keys)
    assert len(set("".join(keys)) - {"-"}) ** len(new_key().replace("-", "")) == 2**120


def test_a_wrong_key_is_refused_with_its_cause(server):
    key = key_of(server.player())
    assert use_key(server, key[:-1]).json()["args"] == {"length": 24, "count": 23}
    assert use_key(server, key[::-1]).json()["key"] == "refuse.key"
    assert use_key(server, "\u0301" * 20_000).status_code == 422


def test_replacing_the_key_signs_out_every_other_device(server, other_node):
    id, ada, _ = seat_people(server)
    thief = with_key(server, old := key_of(ada)).at(other_node)
    link = thief.request("POST", "/app/me/link", {"Host": "table.test"}).json()["links"][0]["url"]
    with thief.listen(id) as stolen, ada.listen(id) as own:
        assert stolen.read()["seat"] == 0
        new = key_of(ada, replace=True)
        assert stolen.read_until(type="error")["status"] == 401
        own.write(type="ping")
        assert own.read_until(type="pong")
    assert thief.look(id)["status"] == 401
    assert thief.post("/app/me/key", replace=True).status_code == 401
    assert resume(server, thief.token).json()["tokens"] == []
    assert use_key(server, old).status_code == 404
    assert server.http.post("/api/app/link", json={"code": link.split("#")[1]}).status_code == 404
    assert ada.look(id)["seat"] == with_key(server, new).look(id)["seat"] == 0


def test_neither_key_nor_cookie_nor_download_link_is_a_way_round_a_password(tmp_path):
    with Server(tmp_path, "--pace", "0") as server:
        id, ada, _ = seat_people(server)
        other = ada.open(["human", "random"])
        do(ada, id, "close")
        do(ada, other, "close")
        key, cookie = key_of(ada), cookie_in(resume(server, ada.token))
        server.kill()
        server.command += ["--password", "sesame"]
        server.start()

        (token,) = resume(server, cookie=cookie).json()["tokens"]
        assert Player(server, token).get("/app/me").json()["key"] == "refuse.password_needed"
        assert use_key(server, key).json()["key"] == "refuse.password_needed"
        assert use_key(server, key, password="guess").json()["key"] == "refuse.wrong_password"
        assert use_key(server, key, password="\u0301" * 20_000).status_code == 401
        ada = with_key(server, key, password="sesame")

        url = ada.get(f"/app/tables/{id}/download").json()["url"]
        assert not any(part in url for part in ada.token.split("."))
        saved = server.http.get(url)
        assert saved.json() == ada.get(f"/tables/{id}/record").json()
        assert saved.headers["content-disposition"].startswith("attachment")
        for forged in (url.replace(id, other), url.replace("until=", "until=9"), url[:-1]):
            assert server.http.get(forged).status_code == 401
