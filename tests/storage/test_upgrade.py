"""A database of the first release gets fair ratings, and a history of those who played."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from hoitoi.storage.backups import restore
from hoitoi.storage.opening import open_database
from hoitoi.storage.ratings import Skill, rate
from tests.databases import sql

FIXTURE = Path(__file__).parents[1] / "fixtures/0.1.0/hoitoi.sqlite3"
RATINGS = "SELECT game, who, mu, sigma, games FROM ratings ORDER BY game, who"


@pytest.fixture
def released(tmp_path):
    return shutil.copyfile(FIXTURE, tmp_path / "released.sqlite3")


def add_game(address, id, at, places, rated=True, got_up=()):
    """As the release stored it, with ratings that are wrong. The players are a, b, c and so on."""

    def add(table, *values):
        marks = {f"v{number}": value for number, value in enumerate(values)}
        listed = ", ".join(f":{name}" for name in marks)
        sql(address, f"INSERT INTO {table} VALUES ({listed}) ON CONFLICT DO NOTHING", **marks)

    def seated(seat, who):
        return {"type": "seated", "seat": seat, "player": {"id": who, "name": who}}

    people = "abcd"[: len(places)]
    plan = {"setup": {"players": len(places), "options": {}}, "seats": ["human"] * len(places)}
    add("tables", id, json.dumps({**plan, "host": "a"}), "a", at)
    log = [
        each
        for who in got_up
        for each in (seated(0, who), {"type": "vacated", "seat": 0, "removed": False})
    ]
    log += [seated(seat, who) for seat, who in enumerate(people)]
    log.append({"type": "started", "order": list(range(len(places))), "chance": []})
    for seq, entry in enumerate(log, 1):
        add("entries", id, seq, json.dumps(entry), at)
    add("finishes", id, "game", "finished", rated, at)
    for who in (*people, *got_up):
        add("players", who, who, 0)
        add("members", who, id)
    for seat, (who, place) in enumerate(zip(people, places, strict=True)):
        add("standings", id, seat, who, who, seat, place, place == 1)
        add("ratings", "game", who, 1, 1, 1)


def test_ratings_without_ties_come_out_as_they_were(released):
    before = sql(released, RATINGS)
    sql(released, "DELETE FROM ratings")
    open_database(released).dispose()
    assert len(before) == 15
    assert sql(released, RATINGS) == [pytest.approx(row) for row in before]


@pytest.mark.parametrize("way", ["opened", "restored"])
def test_games_are_rated_afresh_in_the_order_in_which_they_ended(released, new_database, way):
    address = new_database()
    source = released if way == "restored" or isinstance(address, Path) else address
    open_database(source, "2").dispose()
    add_game(source, "y", 2.0, [2, 1])
    add_game(source, "z", 1.0, [1, 1, 3, 4], got_up=["e"])
    add_game(source, "x", 3.0, [1, 2], rated=False)
    if way == "restored":
        restore(source, address)
    else:
        open_database(address := source).dispose()

    skills = rate([(1, ["a"]), (1, ["b"]), (3, ["c"]), (4, ["d"])], defaultdict(Skill))
    skills |= rate([(2, ["a"]), (1, ["b"])], skills)
    expected = [("game", who, *skills[who], 1 + (who in "ab")) for who in "abcd"]
    assert [row for row in sql(address, RATINGS) if row[0] == "game"] == expected
    played = "SELECT player_id FROM members WHERE table_id = 'z' AND played ORDER BY 1"
    assert sql(address, played) == [(who,) for who in "abcd"]


def test_a_damaged_table_does_not_stop_the_upgrade(released):
    sql(released, "UPDATE tables SET plan = '{' WHERE plan LIKE '%nimmt%'")
    sql(released, "UPDATE entries SET body = '[]' WHERE seq = 2")
    before = sql(released, RATINGS)
    open_database(released).dispose()
    assert sql(released, RATINGS) == [pytest.approx(row) for row in before]
