import json

import pytest

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.core.events import told_to
from hoitoi.core.record import Move, Record, advance, begin
from hoitoi.core.record_json import write_record
from hoitoi.server.guards.bodies import MOST_CONTAINERS, MOST_QUOTES
from hoitoi.server.limits import LARGEST_UPLOAD
from hoitoi.tables.limits import LONGEST_GAME
from hoitoi.tables.opening.uploads import read_upload
from tests.adapters.bsw_writer import NAMES, logged_game
from tests.games.every_game import every_game
from tests.night import recorded, seat_people, upload
from tests.running_server import play_to_the_end


def as_sent(value):
    return json.loads(json.dumps(value))


@every_game
def test_a_replay_shows_any_position_from_any_seat_or_all(server, game):
    ada, (text, steps) = server.player(), recorded(game.id, 60)
    id = upload(ada, text).json()["id"]
    assert ada.get(f"/tables/{id}/record").json() == json.loads(text)
    told = ada.get(f"/app/tables/{id}/steps", seat=1).json()
    assert [[event["id"] for event in step["events"]] for step in told] == [
        [event.id for event in told_to(1, step.events)] for step in steps
    ]
    for at in (0, len(steps) // 2, len(steps) - 1):
        state, path = steps[at].state, f"/app/tables/{id}/positions/{at}"
        assert ada.get(path, seat=1).json()["view"] == as_sent(state.view(1))
        opened = ada.get(path, open=True).json()
        assert opened["view"] == as_sent(state.view(None))
        assert opened["views"] == as_sent([state.view(seat) for seat in range(state.players)])
    assert ada.get(f"/app/tables/{id}/positions/{len(steps)}").status_code == 422
    assert ada.get(f"/app/tables/{id}/positions/0", seat=99).status_code == 422


def test_there_is_no_replay_of_a_game_in_play(server):
    id, ada, _ = seat_people(server)
    for path in ("steps", "positions/0"):
        assert ada.get(f"/app/tables/{id}/{path}", seat=1, open=True).status_code == 403


@every_game
def test_a_table_is_opened_at_a_records_position(server, game):
    text, steps = recorded(game.id, 60)
    at = len(steps) // 2
    id, *people = seat_people(
        server, game.min_players, game=None, record=json.loads(text), at=at, shuffle_seats=True
    )
    for seat, player in enumerate(people):
        update = player.look(id)
        assert update["view"] == as_sent(steps[at].state.view(seat))
        assert (update["from_record"], update["rated"]) == (True, False)


def test_playing_on_deals_afresh_and_ends_unrated_with_a_whole_record(server):
    text, steps = recorded("nimmt", rounds=2)
    ada, records = server.player(), []
    for _ in range(2):
        id = ada.open(["human", "random"], record=text, at=4)
        play_to_the_end(id, ada)
        records.append(ada.get(f"/tables/{id}/record"))
    deals = [
        [step["chance"] for step in json.loads(each)["steps"] if "chance" in step][1]
        for each in (text, *(record.text for record in records))
    ]
    assert len({tuple(deal) for deal in deals}) == 3
    assert [game["rated"] for game in ada.get("/app/me/games").json()] == [False, False]
    again = upload(ada, records[0].content).json()["id"]
    assert ada.get(f"/app/tables/{again}/positions/4", seat=0).json()["view"] == as_sent(
        steps[4].state.view(0)
    )


@pytest.mark.parametrize(
    ("asked", "key"),
    [
        ({"at": -1}, "at"),
        ({"at": 10**6}, "at"),
        ({}, "record_over"),
        ({"at": 2, "seats": ["human"] * 3}, "record_seats"),
        ({"at": 2, "game": "court"}, "record_differs"),
        ({"at": 2, "options": {"rounds": 5}}, "record_differs"),
        ({"at": 2, "preset": "published"}, "record_differs"),
        ({"at": 2, "preset": "club"}, "preset"),
        ({"record": None}, "game_needed"),
        ({"at": 2, "record": None}, "at_needs_record"),
        ({"record": {"format": "chess"}}, "record"),
    ],
)
def test_a_position_that_cannot_be_played_on_is_refused_with_the_cause(server, asked, key):
    table = {"seats": ["human", "random"], "record": recorded("nimmt", rounds=2)[0], **asked}
    answer = server.player().post("/tables", **table)
    assert (answer.status_code, answer.json()["key"]) == (422, f"refuse.{key}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_brettspielwelt_log_is_uploaded_however_it_was_saved(server, encoding):
    ada, log = server.player(), logged_game(1)[0].replace("\n", "\r\n")
    table = ada.look(upload(ada, log.encode(encoding)).json()["id"])
    assert (table["game"], table["seats"], table["rated"]) == ("tichu", [], False)
    assert [chair["name"] for chair in table["chairs"]] == list(NAMES)
    assert [game["ending"] for game in ada.get("/app/me/games").json()] == ["uploaded"]


def test_an_upload_that_is_no_game_is_refused(server):
    ada, text = server.player(), recorded("nimmt", 60)[0]
    assert "move 1 " in upload(ada, text.replace('"play ', '"play 9', 1)).json()["reason"]
    assert upload(ada, b"%PDF-1.7").json()["key"] == "refuse.not_a_game"
    assert (
        "Save it as UTF-8" in upload(ada, text.replace("Ada", "陳").encode("big5")).json()["reason"]
    )
    for content in (b"", b"[" * 100_000, text[:200]):
        assert upload(ada, content).json()["key"] == "refuse.record"
    assert ada.get("/app/me/games").json() == []


def test_an_uploaded_record_has_its_bots_as_bots(server):
    ada, names = server.player(), ["random 3", "heuristic 1", "search:quick 2", "buys 3"]
    text = json.dumps({**json.loads(recorded("dominion", 9, 4)[0]), "names": names})
    id = upload(ada, text).json()["id"]
    assert [(chair["name"], chair["bot"]) for chair in ada.look(id)["chairs"]] == [
        *(("random 3", None), (None, "heuristic"), (None, "search:quick"), (None, "buys"))
    ]
    assert ada.get(f"/tables/{id}/record").json()["names"] == names


def test_a_logs_warnings_come_in_parts_that_have_texts(server):
    ada, log = server.player(), logged_game(1)[0].replace(" passt.", ": Dr Hu", 1)
    book = ada.get("/app/texts/zh-Hant").json()
    parts = [part for warning in upload(ada, log).json()["warnings"] for part in warning]
    assert [part["key"] for part in parts[:3]] == ["file.at", "file.faulty_round", "file.refused"]
    texts = {None: book["common"], "tichu": ada.get("/app/texts/zh-Hant/tichu").json()}
    assert all(part["key"] in texts[part["game"]] for part in parts)


@every_game
def test_the_longest_game_fits_in_an_upload(game):
    text, steps = recorded(game.id, 300, game.max_players)
    times = LONGEST_GAME / len(steps)
    assert times * len(text.encode()) < LARGEST_UPLOAD
    assert times * (text.count("[") + text.count("{")) < MOST_CONTAINERS / 2
    assert times * text.count('"') < MOST_QUOTES / 2


@pytest.mark.many_games
def test_the_longest_game_is_uploaded_and_played_on_from(server):
    """Two players who only ever end their turns: the most turns, and many shuffles."""
    setup, chance = hoitoi.catalog()["dominion"].set_up(), seeded(1)
    step = begin(setup, chance)
    record = Record(setup, step.chance, [])
    for number in range(LONGEST_GAME + 1):
        step = advance(step.state, number % 2, "end", chance)
        record.moves.append(Move(number % 2, "end", step.chance))
    with pytest.raises(ValueError, match="more than 60,000 moves"):
        read_upload(write_record(record).encode())
    ada, text = server.player(), write_record(record._replace(moves=record.moves[:-1]))
    id = upload(ada, text).json()["id"]
    assert ada.get(f"/tables/{id}/record").json()["steps"] == json.loads(text)["steps"]
    id = ada.open(["human"] * 2, None, record=text, at=LONGEST_GAME - 9)
    assert ada.look(id)["from_record"]
