"""One server to an SQLite file."""

import socket
import sys

import pytest

from hoitoi.storage.backups import back_up, restore
from hoitoi.storage.lock import InUse, sole_use
from hoitoi.storage.opening import open_database
from tests.cli.command import complaint
from tests.databases import sql
from tests.night import seat_people
from tests.running_server import Server
from tests.storage.test_backups import FIXTURE


def test_a_second_server_stops_and_gives_the_address_of_the_first(tmp_path):
    with Server(tmp_path) as server:
        id, ada, _ = seat_people(server)
        link = tmp_path / "link.sqlite3"
        if sys.platform != "win32":
            link.symlink_to(server.database)
        for flags in (
            ["--data", server.data, "--port", server.port],
            ["--database", f"sqlite:///{link if link.exists() else server.database}", "--port", 0],
        ):
            said = complaint("serve", *flags)
            assert f"already running at {server.url}," in said
            assert "--port" not in said

        file = server.database.stat().st_ino
        back_up(server.database, tmp_path / "backup")
        restore(tmp_path / "backup", server.database)
        assert server.database.stat().st_ino == file
        assert ada.move(id, ada.look(id)).status_code == 200
        server.kill()
        server.port = 0  # Wine may keep a killed process's port
        server.start()  # no lock outlives its server


def test_a_server_that_cannot_have_its_port_leaves_the_database_as_it_is(tmp_path):
    """The port's holder may be a version from before the lock."""
    open_database(file := tmp_path / "hoitoi.sqlite3", "1").dispose()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in complaint("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
    assert sql(file, "SELECT * FROM alembic_version") == [("1",)]


def test_a_restore_does_not_migrate_the_file_under_an_earlier_versions_server(tmp_path):
    open_database(file := tmp_path / "hoitoi.sqlite3", "1").dispose()
    with sole_use(file) as leave_address:
        leave_address("http://127.0.0.1:8688")
        with pytest.raises(InUse, match=r"127\.0\.0\.1:8688.*stop it first"):
            restore(FIXTURE, file)
    assert sql(file, "SELECT * FROM alembic_version") == [("1",)]
    assert restore(FIXTURE, file).added.tables
