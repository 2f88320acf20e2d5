from hoitoi.storage.backups import back_up, restore
from tests.databases import sql
from tests.night import seat_people
from tests.running_server import Player, eventually
from tests.storage.test_fixtures import RELEASES, seen_in

TORN = """SELECT id FROM tables LEFT JOIN open_tables ON table_id = id
          WHERE seq != (SELECT coalesce(max(seq), 0) FROM entries WHERE table_id = id)
          AND id IN (:one, :other)"""


def test_a_backup_under_play_is_one_moment_with_every_acknowledged_move(server, tmp_path):
    id, ada, _ = seat_people(server)
    bots = ada.open(["random"] * 2, options={"rounds": 100})
    eventually(lambda: ada.look(bots)["seq"] > 5, pause=0)
    seq = ada.move(id, ada.look(id)).json()["seq"]
    back_up(server.database, file := tmp_path / "backup")
    ada.post(f"/app/tables/{bots}/close")
    assert sql(file, "SELECT seq FROM open_tables WHERE table_id = :id", id=id) == [(seq,)]
    assert sql(file, TORN, one=id, other=bots) == []


def test_a_running_server_takes_up_what_is_restored_into_its_database(server):
    id, ada, _ = seat_people(server)
    restore(RELEASES[0] / "hoitoi.sqlite3", server.database)
    for each in seen_in(RELEASES[0])[-2:]:
        update = Player(server, each["token"]).look(each["update"]["id"])
        assert update["legal"] == each["update"]["legal"]
    assert ada.move(id, ada.look(id)).status_code == 200
