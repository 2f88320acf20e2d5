"""Evenings, seasons and listed tables, as the pages ask for them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hoitoi.storage.backups import back_up, restore
from tests.club_night import QUICK, ClubNight
from tests.games.every_game import GAMES
from tests.running_server import Server, eventually, play_to_the_end

TICHU = {"game": "tichu", "size": 4}


def key_of(answer):
    return answer.json()["key"].removeprefix("refuse.")


def seats_in(report):
    return [group["seats"] for group in report["current"]["groups"]]


def test_a_table_is_on_the_home_page_only_while_it_is_listed_and_has_room(server):
    ada, ben = server.player("Ada"), server.player("Ben")
    table = ada.open(["human", "human"])

    def is_shown():
        return table in server.http.get("/api/app/noticeboard").text

    assert not is_shown()
    assert ben.post(f"/app/tables/{table}/listing", listed=True).status_code == 403
    for listed in (True, False, True):
        assert ada.post(f"/app/tables/{table}/listing", listed=listed).status_code == 204
        assert is_shown() == listed
    ben.post(f"/tables/{table}/join")
    assert not is_shown()


def test_an_evening_is_shown_to_its_own_people_and_to_others_only_if_listed(server):
    unlisted = ClubNight.open(server.player(), [QUICK], ["Ben"])
    listed = ClubNight.open(server.player(), [QUICK], listed=True)
    strangers = server.player().get("/app/noticeboard").text
    assert (unlisted.id in strangers, listed.id in strangers) == (False, True)
    assert unlisted.id in unlisted.people[1].get("/app/noticeboard").text


def test_an_evening_is_played_corrected_and_added_to_its_season(server):
    organiser = server.player("Olive")
    night = ClubNight.open(organiser, [QUICK] * 2, ["Ada", "陳大文", "Ada", "=Dee"], season="春")
    first = night.play_round(1)
    assert {line["name"] for line in first["standings"]} == {"Ada #1", "陳大文", "Ada #3", "=Dee"}
    assert sum(line["points"] for line in first["standings"]) == 200
    report = night.play_round(2)
    assert report["stage"] == "over"
    met = [frozenset(group["seats"]) for each in report["ended"] for group in each["groups"]]
    assert len(set(met)) == 4
    table = report["ended"][0]["groups"][0]
    assert key_of(
        night.people[table["seats"][0]].post(f"/app/tables/{table['table']}/rematch")
    ) == ("no_rematch")

    night.act("correct", round=1, entrant=2, points=12.5, why="Slow play")
    seen = night.look(night.people[4])
    assert [(each["entrant"], each["after"], each["why"]) for each in seen["corrections"]] == [
        (2, 12.5, "Slow play")
    ]
    line = next(each for each in seen["standings"] if each["number"] == 2)
    assert line["parts"][0] == 12.5
    text = organiser.get(f"{night.path}/csv", language="zh-Hant").json()["text"]
    assert all(each in text for each in ("第 2 輪", ",陳大文,", ",'=Dee,"))

    later = ClubNight.open(organiser, [QUICK], ["Eve"], season="春")
    later.act("check-in", by=night.people[2])
    later.start(1)
    later.act("end-round", round=1)
    season = organiser.get(f"/app/seasons/{report['season']['id']}").json()
    total = next(each for each in season["standings"] if each["name"] == "陳大文")
    assert total["parts"] == [line["points"], 50]
    assert "Eve" in organiser.get(f"/app/seasons/{report['season']['id']}/csv").json()["text"]
    assert (
        ClubNight.open(server.player(), [QUICK], season="春").look()["season"] != report["season"]
    )


def test_every_game_can_be_a_round_and_be_ended_on_time(server):
    games = server.http.get("/api/app/games").json()
    programme = [{"game": g["id"], "size": g["default_players"]} for g in games if g["id"] in GAMES]
    night = ClubNight.open(server.player(), programme, "ABCDE")
    for round in range(1, len(programme) + 1):
        night.start(round)
        report = night.act("end-round", round=round)
        assert {group["status"] for group in report["ended"][-1]["groups"]} == {"stopped"}
    assert report["stage"] == "over"
    assert night.act("add-round", round=len(programme) + 1)["stage"] == "gathering"
    assert night.act("finish")["stage"] == "over"


def test_a_drawn_seating_keeps_its_swaps_as_people_come_and_go(server):
    night = ClubNight.open(server.player(), [TICHU], "ABCDEFG")
    full, short = seats_in(night.act("draw", round=1))
    one = {"table": 1, "seat": 0, "entrant": full[0]}
    other = {"table": 2, "seat": 1, "entrant": short[1]}
    full[0], short[1] = short[1], full[0]
    assert seats_in(night.act("swap", one=one, other=other)) == [full, short]
    assert key_of(night.ask("swap", one=one, other=other)) == "club_stale"

    night.check_in("Takes the bot's seat")
    short[short.index(None)] = 8
    night.check_in("Sits out")
    assert night.look()["current"]["byes"] == [9]
    night.act("leave", by=night.people[full[2]], entrant=full[2])
    full[2] = 9
    assert seats_in(night.act("start", round=1)) == [full, short]

    table, leaver = next(iter(night.tables())), night.people[9]
    assert night.look(leaver)["my_table"] == table
    night.act("leave", entrant=9)
    assert leaver.look(table)["chairs"][2]["stand_in"]
    assert night.look(night.check_in("Late"))["my_table"] is None


def test_only_the_organiser_runs_it_and_a_second_tap_does_nothing(server):
    night = ClubNight.open(server.player(), [QUICK] * 2, "A")
    assert key_of(night.ask("draw", round=1)) == "club_too_few"
    ben = night.check_in("B")
    spot = {"table": 1, "seat": 0, "entrant": 1}
    body = {"round": 1, "entrant": 1, "points": 1, "one": spot, "other": spot}
    for action in ("draw", "swap", "start", "end-round", "correct", "add-round", "finish", "leave"):
        assert key_of(night.ask(action, by=ben, **body)) == "club_not_organiser"
    night.start(1)
    for action in ("start", "draw", "correct", "finish", "swap"):
        assert key_of(night.ask(action, **body)) == "club_stale"
    night.act("end-round", round=1)
    night.start(2)
    assert night.act("end-round", round=1)["stage"] == "playing"


@pytest.mark.parametrize(
    ("programme", "key"),
    [
        ([], "club_rounds"),
        ([QUICK] * 21, "club_rounds"),
        ([{**TICHU, "size": 3}], "players_exactly"),
        ([{"game": "dominion", "size": 2, "duplicate": True}], "club_no_duplicate"),
        (
            [{**QUICK, "options": {"deck": "tactics", "draft": True}, "duplicate": True}],
            "club_no_duplicate",
        ),
    ],
)
def test_a_programme_that_cannot_be_played_is_refused_at_once(server, programme, key):
    assert key_of(server.player().post("/app/evenings", name="F", programme=programme)) == key


def test_sixty_check_in_at_once_on_two_nodes_and_are_all_seated(server, other_node):
    night = ClubNight.open(server.player(), [{**TICHU, "duplicate": True}])
    crowd = [server.player("Ada").at((server, other_node)[at % 2]) for at in range(60)]
    with ThreadPoolExecutor(12) as pool:
        numbers = list(pool.map(lambda each: night.act("check-in", by=each)["me"], crowd))
    assert sorted(numbers) == list(range(1, 61))
    night.people = dict(zip(numbers, crowd, strict=True))
    tables = night.start(1)
    assert [len(players) for players in tables.values()] == [4] * 15
    assert eventually(lambda: night.look(crowd[1])["my_table"]) in tables


def test_a_start_that_was_cut_short_is_finished_with_the_same_tables(server):
    night = ClubNight.open(server.player(), [QUICK], "ABCD")
    night.act("draw", round=1)
    ((body,),) = server.sql("SELECT body FROM evenings WHERE id = :id", id=night.id)
    stored, ids = json.loads(body), [f"{night.id[:12]}-cut{at}"[-16:] for at in range(2)]
    stored["rounds"], stored["draft"] = [stored["draft"]], None
    for group, id in zip(stored["rounds"][0]["groups"], ids, strict=True):
        group["table"] = id
    server.sql(
        "UPDATE evenings SET body = :body WHERE id = :id", id=night.id, body=json.dumps(stored)
    )
    eventually(lambda: night.look()["stage"] == "playing")
    assert [players[0].look(id)["status"] for id, players in night.tables().items()] == [
        "playing"
    ] * 2
    assert list(night.tables()) == ids


def test_an_evening_goes_on_from_a_backup(server, new_database, tmp_path):
    night = ClubNight.open(server.player(), [{**QUICK, "duplicate": True}], "ABCD", season="S")
    tables = night.start(1)
    back_up(server.database, tmp_path / "backup")
    database = new_database() or tmp_path / "restored.sqlite3"
    restore(tmp_path / "backup", database)
    with Server(tmp_path, "--pace", "0", database=database) as restored:
        night.organiser = night.organiser.at(restored)
        assert night.id in night.people[1].at(restored).get("/app/noticeboard").text
        for table, players in tables.items():
            assert key_of(night.organiser.get(f"/tables/{table}")) == "sealed"
            play_to_the_end(table, *(each.at(restored) for each in players))
        assert night.after_round(1)["stage"] == "over"
