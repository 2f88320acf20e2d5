"""What earlier releases stored still opens. The files in tests/fixtures are never changed."""

import json
import shutil
from pathlib import Path

import pytest

from hoitoi._catalog import find_game
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from hoitoi.storage.backups import restore
from tests.running_server import Player, Server

RELEASES = sorted(
    path.parent for path in (Path(__file__).parents[1] / "fixtures").glob("*/seen.json")
)
PERMANENT = ["status", "seq", "seats", "actors", "view", "turn", "options", "result", "closed"]

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def seen_in(release):
    return json.loads((release / "seen.json").read_text("utf-8"))


def as_far_as(then, now):
    """`now`, without the keys that have been gained since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def test_the_first_release_has_a_finished_and_an_unfinished_game_of_all_seven():
    updates = [each["update"] for each in seen_in(RELEASES[0])]
    for status in ("over", "playing"):
        assert len({each["game"] for each in updates if each["status"] == status}) == 7


@each_release
def test_its_records_replay_to_the_same_results(release):
    results = [each["update"] for each in seen_in(release) if each["update"]["result"]]
    for update in {each["game"]: each for each in results}.values():
        record, _ = read_record((release / f"{update['game']}.json").read_text("utf-8"), find_game)
        *_, last = replay(record)
        assert last.state.result()._asdict() == update["result"]


@each_release
def test_everyone_finds_their_tables_as_they_left_them_and_plays_on(
    release, new_database, tmp_path
):
    if isinstance(address := new_database(), Path):
        shutil.copyfile(release / "hoitoi.sqlite3", address)
    else:
        restore(release / "hoitoi.sqlite3", address)
    with Server(tmp_path, "--pace", "0", database=address) as server:
        awaited = {}
        for each in seen_in(release):
            player, id = Player(server, each["token"]), each["update"]["id"]
            then, now = {key: each["update"][key] for key in PERMANENT}, player.look(id)
            assert as_far_as(then, now) == then
            past = [game["id"] for game in player.get("/app/me/games").json()]
            assert past == [game["id"] for game in each["games"]]
            if now["seat"] in now["actors"]:
                awaited[id] = player, now
        for id, seat in server.sql("SELECT table_id, part FROM reviews WHERE part = 0"):
            assert player.get(f"/app/tables/{id}/review", seat=seat).status_code == 200
        assert len(awaited) >= 7
        for id, (player, update) in awaited.items():
            assert player.move(id, update).json()["seq"] == update["seq"] + 1
