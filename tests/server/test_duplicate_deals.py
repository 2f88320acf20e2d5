"""Every table gets the same cards, and nobody sees another table's until all have finished."""

import json
import re

import pytest

from hoitoi.server.app import create_app
from tests.club_night import QUICK, ClubNight
from tests.running_server import eventually, play_to_the_end

TWO_DEALS = {**QUICK, "options": {"rounds": 2}, "duplicate": True}
# It suits every route, so that none refuses it merely for its shape.
BODY = {
    **{"seat": 0, "other": 1, "turn": "0.1", "move": "play 1", "name": "Eve", "text": "Play 55"},
    **{"yes": True, "claimant": "x", "at": "x", "learner": True, "listed": True},
}
QUERY = {"since": 0, "open": True, "until": 10**6, "skip": 0, "count": 100}
SAY_NOTHING_OF_THE_GAME = {("GET", "invitation")}


def routes_at(table):
    """From the server's own schema, so that a new route is tried too."""
    for path, methods in create_app().openapi_schema.to_schema()["paths"].items():
        if re.search(r"/(tables|downloads)/\{id\}", path):
            filled = path.removeprefix("/api").replace("{id}", table).replace("{at}", "0")
            yield from ((method.upper(), filled) for method in methods)


def answered(player, table, methods):
    """The routes that do not refuse the player."""
    found = set()
    for method, path in routes_at(table):
        if method in methods:
            body = BODY if method == "POST" else None
            answer = player.request(method, path, params=QUERY, json=body)
            assert answer.status_code in (200, 204, 401, 403, 409), (path, answer.text)
            if answer.is_success:
                found.add((method, path.rpartition("/")[2]))
    return found


def shuffles_at(player, table):
    record = player.get(f"/tables/{table}/record").json()
    return re.findall(r"\[(?:\d+, ){50,}\d+\]", json.dumps(record))


def test_until_all_have_finished_a_table_is_shut_to_others_by_every_route(server, other_node):
    night = ClubNight.open(server.player("Olive"), [TWO_DEALS], "ABCD")
    (table, own), (slow, rivals) = night.start(1).items()
    rival, stranger = rivals[0].at(other_node), server.player("Eve")
    own[0].post(f"/app/tables/{table}/say", text="I have the 55")

    def assert_shut():
        assert answered(night.organiser, table, ["GET"]) == {
            *SAY_NOTHING_OF_THE_GAME,
            ("GET", "listing"),
        }
        for outsider in (rival, stranger):
            assert answered(outsider, table, ["GET", "POST"]) == SAY_NOTHING_OF_THE_GAME
        assert server.http.get(f"/api/tables/{table}").json()["key"] == "refuse.sealed"
        hellos = [(rival, {}), (rival, {"token": None}), (rival, {"room": True, "watch": True})]
        for player, hello in [*hellos, (night.organiser, {}), (own[0], {"watch": True})]:
            with player.listen(table, **hello) as socket:
                assert socket.read()["key"] == "refuse.sealed"
        assert own[1].get(f"/app/tables/{table}/room").json()["chat"][0]["text"] == "I have the 55"

    assert_shut()
    play_to_the_end(table, *own)
    eventually(lambda: night.look()["current"]["groups"][0]["status"] == "finished")
    assert_shut()
    shows_every_card = {"record", "download", "steps", "0", "review", "rematch"}
    assert not shows_every_card & {last for _, last in answered(own[0], table, ["GET", "POST"])}
    assert own[0].get(f"/tables/{slow}").json()["key"] == "refuse.sealed"
    report = night.look(rival)
    assert [(each["points"], each["awaited"]) for each in report["current"]["groups"]] == [
        ([], [])
    ] * 2
    assert {line["points"] for line in report["standings"]} == {0}

    play_to_the_end(slow, *rivals)
    night.after_round(1)
    now_open = {last for _, last in answered(rival, table, ["GET"])}
    assert {table, "room", "record", "steps", "0", "review"} <= now_open


def test_closing_its_table_or_being_removed_from_it_opens_nothing(server):
    night = ClubNight.open(server.player("Olive"), [TWO_DEALS], "ABCD")
    (table, own), (other, _) = night.start(1).items()
    night.organiser.post(f"/app/tables/{table}/remove", seat=0)
    assert own[0].get(f"/tables/{other}").json()["key"] == "refuse.sealed"
    assert night.organiser.post(f"/app/tables/{table}/close").status_code == 204
    for player in (night.organiser, *own):
        assert player.get(f"/tables/{table}/record").json()["key"] == "refuse.sealed"
    night.act("end-round", round=1)
    assert own[0].get(f"/tables/{other}/record").status_code == 200


def test_tables_share_every_deal_and_no_round_repeats_one(server):
    night = ClubNight.open(server.player(), [TWO_DEALS] * 2, "ABCD")
    dealt = []
    for round in (1, 2):
        groups = night.play_round(round)["ended"][-1]["groups"]
        here, there = (shuffles_at(night.organiser, group["table"]) for group in groups)
        assert here == there
        dealt += here
        # The same cards were played in the same way, so however the games went, all are level.
        assert [group["points"] for group in groups] == [[50, 50]] * 2
    assert len(set(dealt)) == 4


def test_a_seat_is_scored_against_the_same_seat_elsewhere(server):
    night = ClubNight.open(server.player(), [{**QUICK, "duplicate": True}], "ABCD")
    margins = []
    for end, (table, players) in zip((0, -1), night.start(1).items(), strict=True):
        while (update := players[0].look(table))["status"] != "over":
            update = players[update["actors"][0]].look(table)
            players[update["seat"]].move(table, update, update["legal"][end])
        margins.append(update["result"]["scores"][0] - update["result"]["scores"][1])
    first = 50 + 50 * ((margins[0] > margins[1]) - (margins[0] < margins[1]))
    groups = night.after_round(1)["ended"][0]["groups"]
    assert [group["points"] for group in groups] == [[first, 100 - first], [100 - first, first]]


def test_tichu_has_the_same_hands_at_each_table_and_no_agreed_undo(server):
    rules = {"game": "tichu", "size": 4, "options": {"target": 300}, "duplicate": True}
    night = ClubNight.open(server.player(), [rules], "ABCDEFGH")
    tables = night.start(1)
    here, there = ([each.look(id)["view"] for each in players] for id, players in tables.items())
    assert here == there
    for table, players in tables.items():
        players[0].move(table, players[0].look(table))
        assert (
            players[0].post(f"/app/tables/{table}/ask-undo").json()["key"] == "refuse.sealed_undo"
        )
        for seat, player in enumerate(players):
            player.post(f"/app/tables/{table}/stand-in", seat=seat)
    groups = night.after_round(1)["ended"][0]["groups"]
    short, long = sorted((shuffles_at(night.organiser, table) for table in tables), key=len)
    assert short
    assert long[: len(short)] == short
    assert all(group["points"][:2] == group["points"][2:] for group in groups)
    assert groups[0]["points"][0] + groups[1]["points"][0] == pytest.approx(100)


def test_a_single_table_plays_an_ordinary_round(server):
    night = ClubNight.open(server.player(), [TWO_DEALS], "AB")
    (table,) = night.start(1)
    assert not night.look()["current"]["duplicate"]
    assert night.organiser.look(table)["status"] == "playing"
