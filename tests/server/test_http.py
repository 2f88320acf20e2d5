"""The public routes, called as a program would call them."""

import pytest

from hoitoi._catalog import find_game
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from tests.running_server import Player, eventually, play_to_the_end

SHORT = {"rounds": 1}


@pytest.fixture
def table(server):
    """Two people at the start of a game, and its id."""
    ada, ming = server.player("Ada"), server.player("阿明")
    id = ada.open(["human", "human"], options=SHORT)
    ming.post(f"/tables/{id}/join")
    return id, ada, ming


def test_the_game_starts_when_the_seats_are_full(server):
    ada, ming, late = server.player("Ada"), server.player("阿明"), server.player("Late")
    opened = ada.post("/tables", game="nimmt", seats=["random", "human", "human"]).json()
    assert (opened["status"], opened["seat"], opened["view"]) == ("waiting", 1, None)
    id = opened["id"]
    assert ada.post(f"/tables/{id}/moves", turn="", move="play 1").status_code == 409
    assert ada.post(f"/tables/{id}/join").json()["status"] == "waiting"

    joined = ming.post(f"/tables/{id}/join").json()
    assert (joined["status"], joined["seat"], joined["seats"]) == ("playing", 2, [2])
    assert joined["legal"] == [f"play {card}" for card in joined["view"]["hand"]]
    assert late.post(f"/tables/{id}/join").status_code == 409


def test_a_spectator_sees_no_hand_and_cannot_move(server, table):
    id, ada, _ = table
    stranger = server.player("Stranger")
    for update in (stranger.look(id), server.http.get(f"/api/tables/{id}").json()):
        assert (update["seat"], update["legal"], update["turn"]) == (None, [], None)
        assert update["view"]["hand"] is None
    assert stranger.move(id, ada.look(id)).status_code == 403
    assert stranger.post(f"/tables/{id}/check", move="play 1").status_code == 403


def test_nobody_acts_or_looks_from_anothers_seat(table):
    id, ada, ming = table
    hers = ada.look(id)
    assert ming.get(f"/tables/{id}", seat=0).status_code == 403
    assert ming.post(f"/tables/{id}/check", move=hers["legal"][0], seat=0).status_code == 403
    move = {"turn": hers["turn"], "move": hers["legal"][0]}
    assert ming.post(f"/tables/{id}/moves", **move, seat=0).status_code == 403
    assert ming.post(f"/tables/{id}/moves", **move).status_code == 409
    assert ada.look(id) == hers


def test_a_turn_outlasts_anothers_pick_and_a_move_sent_twice_counts_once(table):
    id, ada, ming = table
    hers, his = ada.look(id), ming.look(id)
    first = ada.move(id, hers).json()
    assert first["turn"] != hers["turn"]
    assert ming.look(id)["turn"] == his["turn"]

    again = ada.move(id, hers, hers["legal"][0].upper())
    assert (again.status_code, again.json()["seq"]) == (200, first["seq"])
    assert ada.move(id, hers, hers["legal"][1]).status_code == 409
    assert ming.move(id, his).json()["seq"] == first["seq"] + 1


def test_an_illegal_move_is_refused_alike_whoever_holds_the_card(table):
    id, ada, ming = table
    hers, his = ada.look(id), ming.look(id)
    on_table = {card for row in hers["view"]["rows"] for card in row}
    unused = min(set(range(1, 105)) - {*hers["view"]["hand"], *his["view"]["hand"], *on_table})
    answers = [ada.move(id, hers, f"play {card}") for card in (his["view"]["hand"][0], unused)]
    assert [answer.status_code for answer in answers] == [422, 422]
    assert answers[0].json()["key"] == answers[1].json()["key"]
    assert str(unused) in answers[1].json()["reason"]
    assert ada.look(id) == hers


def test_a_check_changes_nothing(table):
    id, ada, _ = table
    before = ada.look(id)
    good = ada.post(f"/tables/{id}/check", move=f" {before['legal'][0].upper()}").json()
    assert (good["legal"], good["move"]) == (True, before["legal"][0])
    bad = ada.post(f"/tables/{id}/check", move="dance").json()
    assert (bad["legal"], bad["reason"]) == (False, '"dance" is not a move that can be made here.')
    assert ada.look(id) == before
    ada.post(f"/app/tables/{id}/close")
    assert ada.post(f"/tables/{id}/check", move=before["legal"][0]).status_code == 409


def test_the_record_is_kept_back_until_the_end(server, table):
    id, ada, ming = table
    assert ada.get(f"/tables/{id}/record").status_code == 403
    play_to_the_end(id, ada, ming)
    record, names = read_record(ada.get(f"/tables/{id}/record").text, find_game)
    *_, last = replay(record)
    end = ada.look(id)
    assert names == ["Ada", "阿明"]
    assert (last.state.view(0), last.state.result()._asdict()) == (end["view"], end["result"])
    assert ada.post(f"/tables/{id}/moves", turn=end["turn"], move="play 1").status_code == 409


def test_one_person_can_hold_several_seats(server):
    ada = server.player()
    id = ada.open(["human", "human"])
    assert ada.post(f"/tables/{id}/join", seat=1).json()["seats"] == [0, 1]
    second = ada.look(id, seat=1)
    assert second["view"]["hand"] != ada.look(id, seat=0)["view"]["hand"]
    assert ada.move(id, second).json()["actors"] == [0]


def test_joining_answers_for_the_seat_that_was_named(server):
    ada = server.player()
    id = ada.open(["human"] * 3, shuffle_seats=True)
    assert ada.post(f"/tables/{id}/join", seat=3).status_code == 422
    assert ada.post(f"/tables/{id}/join", seat=2).json()["seat"] == 2


def test_bots_alone_play_to_the_end(server):
    ada = server.player()
    id = ada.open(["heuristic", "random", "search:20"], options=SHORT)
    assert eventually(lambda: ada.look(id)["result"])["winners"]


def test_seats_are_shuffled_on_request_and_every_deal_is_fresh(server):
    ada = server.player()
    seats = ["human", "random", "random"]
    shuffled = [ada.look(ada.open(seats, shuffle_seats=True)) for _ in range(20)]
    assert len({update["seat"] for update in shuffled}) > 1
    assert len({tuple(update["view"]["hand"]) for update in shuffled}) == 20
    assert all(len(update["id"]) >= 16 for update in shuffled)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"game": "chess"}, 422, 'no game "chess"'),
        ({"seats": ["human"]}, 422, "2 to 10 players"),
        ({"seats": ["human", "clever"]}, 422, 'no bot "clever"'),
        ({"seats": ["human", "search:9999999"]}, 422, "from 1 to 2000"),
        ({"preset": "club"}, 422, 'no preset "club"'),
        ({"options": {"limit": -1}}, 422, "limit must be"),
        ({"options": {"seed": 1}}, 422, 'no option "seed"'),
        ({"seed": 1}, 400, "seed"),
        ({"seats": "human"}, 400, "seats"),
        ({"hints": "perhaps"}, 400, "hints"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(server, body, status, words):
    answer = server.player().post("/tables", **{"game": "nimmt", "seats": ["human"] * 2, **body})
    assert (answer.status_code, answer.json()["status"]) == (status, status)
    assert words in answer.json()["reason"]


@pytest.mark.parametrize("name", ["", "  ", "a" * 41, "a\x00b", "\u202eadA", "\u200b"])
def test_a_name_must_be_short_and_visible(server, name):
    assert server.http.post("/api/players", json={"name": name}).status_code == 422


@pytest.mark.parametrize(
    ("content", "status"),
    [(b"{", 400), (b"[]", 400), (b'{"name": "\xff"}', 400), (b" " * 5_000_000, 413)],
    ids=["cut", "list", "not UTF-8", "huge"],
)
def test_a_malformed_body_is_refused(server, content, status):
    assert server.http.post("/api/players", content=content).status_code == status


@pytest.mark.parametrize("host", ["localhost:port", "localhost:99999", "x" * 4000], ids=len)
def test_a_malformed_host_is_refused(table, host):
    id, ada, _ = table
    for path in ("/docs", f"/app/tables/{id}/invitation"):
        assert ada.request("GET", path, headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("name", ["%00", "x" * 300], ids=len)
def test_a_name_that_no_file_can_have_is_not_found(server, name):
    assert server.http.get(f"/assets/{name}").status_code == 404


def test_an_unknown_token_or_table(server, table):
    assert Player(server, "guess").get(f"/tables/{table[0]}").status_code == 401
    assert server.http.post("/api/tables", json={"game": "nimmt", "seats": []}).status_code == 401
    assert table[1].get("/tables/nowhere").status_code == 404


def test_the_schema_describes_every_public_route(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    table = "/api/tables/{id}"
    public = ["/api/health", "/api/players", "/api/tables", table]
    assert {*public, *(f"{table}/{end}" for end in ("join", "moves", "check", "record"))} <= {
        *paths
    }
    assert "409" in paths[f"{table}/moves"]["post"]["responses"]
