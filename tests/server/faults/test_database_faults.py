"""The database fills up, goes away, or holds something that cannot be read."""

import secrets
import time
from pathlib import Path

import pytest

from tests.night import room, seat_people
from tests.running_server import Server, eventually, play_to_the_end
from tests.server.faults.disks import filled, no_file_may_grow, small_disk


def play_through(server, full_disk):
    id, *players = seat_people(server, options={"rounds": 20})
    with full_disk:
        while True:
            before = [player.look(id) for player in players]
            seat = before[0]["actors"][0]
            if (answer := players[seat].move(id, before[seat])).status_code != 200:
                break
        assert (answer.status_code, answer.json()["key"]) == (503, "refuse.not_stored")
        assert [player.look(id) for player in players] == before
        health = server.http.get("/api/health")
        assert (health.status_code, "the disk is full" in health.text) == (503, True)
    assert server.http.get("/api/health").status_code == 200
    assert players[seat].move(id, before[seat]).json()["seq"] == before[seat]["seq"] + 1
    assert server.sql("SELECT count(*) FROM entries") == [(before[seat]["seq"] + 1,)]
    assert "could not be stored" in server.printed()


def test_on_a_full_disk_a_move_is_refused_and_not_shown_until_there_is_room(tmp_path):
    with small_disk(tmp_path / "data") as mounted, Server(tmp_path) as server:
        play_through(server, filled(server.data) if mounted else no_file_may_grow(server))


def test_the_same_when_postgresqls_disk_is_full(tmp_path, postgresql):
    with small_disk(folder := postgresql.folder / "small") as mounted:
        if not mounted:
            pytest.skip("it needs the right to mount a small file system")
        postgresql.own(folder)
        postgresql.sql(f"CREATE TABLESPACE small LOCATION '{folder}'")
        address = postgresql.new_database("TABLESPACE small")
        try:
            with Server(tmp_path, database=address) as server:
                play_through(server, filled(folder))
        finally:
            postgresql.sql(f"DROP DATABASE {address.database} WITH (FORCE)")
            postgresql.sql("DROP TABLESPACE small")


@pytest.mark.slow
def test_tables_and_watchers_outlast_a_crash_of_the_database(server, other_node, request):
    if isinstance(server.database, Path):
        pytest.skip("SQLite has no process of its own to crash")
    postgresql = request.getfixturevalue("postgresql")
    id, ada, ming = seat_people(server, bots=["random"], options={"rounds": 1})
    hers = eventually(lambda: (update := ada.look(id))["actors"] == [0, 1] and update)
    with ming.at(other_node).listen(id, room=True) as his:
        shown = his.read_until(seq=hers["seq"])
        # Written just before the crash, and its notification never delivered.
        said = '{"type":"said","player":{"id":"","name":"Wei"},"text":"hello"}'
        row = {"id": id, "seq": hers["seq"] + 1, "said": said, "at": time.time()}
        server.sql("INSERT INTO entries VALUES (:id, :seq, :said, :at)", **row)
        postgresql.crash()
        try:
            assert ada.move(id, hers).status_code == 503
            his.write(turn=shown["turn"], move=shown["legal"][0])
            assert his.read_until(type="error")["status"] == 503
        finally:
            assert postgresql.start()
        his.read_until(seq=hers["seq"] + 1)
        assert ada.move(id, hers).status_code == 200
        his.read_until(seq=hers["seq"] + 2)
        eventually(lambda: room(ada, id)["present"] == [1])
        play_to_the_end(id, ada, ming.at(other_node))


DAMAGE = {
    "a plan that is no JSON": "UPDATE tables SET plan = '{' WHERE id = :id",
    "a game that is gone": "UPDATE tables SET plan = replace(plan, 'nimmt', 'go') WHERE id = :id",
    "an entry of no kind": "UPDATE entries SET body = '[]' WHERE table_id = :id AND seq = 2",
    "an entry that is missing": "DELETE FROM entries WHERE table_id = :id AND seq = 1",
    "a move against the rules": "UPDATE entries SET body = replace(body, 'play', 'take') "
    "WHERE table_id = :id",
}


def copy_of(server, original):
    """A stored table that the server has never had in memory."""
    ids = {"id": secrets.token_urlsafe(12), "original": original}
    for table, key, others in [
        ("tables", "id", "plan, host, created_at"),
        ("entries", "table_id", "seq, body, created_at"),
        ("open_tables", "table_id", "status, seq, changed_at"),
        ("members", "table_id", "player_id"),
    ]:
        copy = f"INSERT INTO {table} ({key}, {others}) SELECT :id, {others} FROM {table}"
        server.sql(f"{copy} WHERE {key} = :original", **ids)
    return ids["id"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_table_that_cannot_be_read_is_set_aside_and_the_rest_run(server, other_node, damage):
    def stored():
        query = "SELECT * FROM tables JOIN entries ON table_id = id WHERE id = :id ORDER BY seq"
        return server.sql(query, id=broken)

    sound, ada, ming = seat_people(server)
    ada.move(sound, ada.look(sound))
    broken = copy_of(server, sound)
    server.sql(DAMAGE[damage], id=broken)
    before = stored()
    server.sql("UPDATE open_tables SET due_at = 0 WHERE table_id = :id", id=broken)
    eventually(lambda: f"{broken[:6]}... cannot be read" in server.printed() + other_node.printed())

    answer = ada.get(f"/tables/{broken}")
    assert (answer.status_code, answer.json()["key"]) == (503, "refuse.unreadable_table")
    assert [table["id"] for table in ada.get("/app/me/tables").json()] == [sound]
    assert ming.move(sound, ming.look(sound)).status_code == 200
    assert stored() == before
    assert broken not in server.printed()
