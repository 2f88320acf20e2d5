"""A fault is put down to what caused it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.cli.command import complaint
from tests.databases import sql
from tests.night import seat_people
from tests.running_server import Server
from tests.server.faults.disks import filled, small_disk
from tests.storage.test_backups import FIXTURE

HOITOI = [sys.executable, "-m", "hoitoi"]


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / "data").mkdir()
    shutil.copyfile(FIXTURE, folder / "hoitoi.sqlite3")
    return folder


@pytest.fixture
def stick(tmp_path):
    with small_disk(folder := tmp_path / "stick") as mounted:
        if not mounted:
            pytest.skip("it needs the right to mount a small file system")
        yield folder


def test_a_backup_to_a_full_disk_blames_that_disk(data, stick):
    with filled(stick):
        said = complaint("backup", stick / "backup", "--data", data)
        assert f"{stick / 'backup'} cannot be written: its disk is full" in said
        assert str(data) not in said
    assert not list(stick.iterdir())


def test_a_restore_to_a_full_disk_blames_that_disk(stick):
    with filled(stick):
        said = complaint("restore", FIXTURE, "--data", stick)
    assert f"{stick / 'hoitoi.sqlite3'}: the disk is full" in said


def test_the_games_on_a_full_disk_can_be_backed_up_to_another(stick, tmp_path):
    shutil.copyfile(FIXTURE, stick / "hoitoi.sqlite3")
    sql(stick / "hoitoi.sqlite3", "PRAGMA journal_mode=WAL")
    with filled(stick):
        subprocess.run([*HOITOI, "backup", tmp_path / "backup", "--data", stick], check=True)
    assert sql(tmp_path / "backup", "SELECT * FROM entries")


@contextmanager
def read_only(folder):
    """Gives a way to run `hoitoi` that is bound by it, as root is not."""
    if os.name != "posix":
        pytest.skip("it needs a folder that cannot be written")
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    for path in (*folder.iterdir(), folder):
        path.chmod(0o500)
    try:
        yield lambda *arguments: subprocess.run(
            [*bound, *HOITOI, *arguments], capture_output=True, encoding="utf-8", timeout=300
        )
    finally:
        folder.chmod(0o700)


@pytest.mark.parametrize("left_behind", [(), ("-wal",), ("-wal", "-shm")], ids=str)
def test_a_read_only_folder_is_backed_up_with_its_last_move(tmp_path, left_behind):
    with Server(tmp_path) as server:
        id, ada, _ = seat_people(server)
        seq = ada.move(id, ada.look(id)).json()["seq"]
    if not left_behind:
        server.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in {"-wal", "-shm"} - set(left_behind):
        Path(f"{server.database}{suffix}").unlink(missing_ok=True)
    with read_only(server.data) as hoitoi:
        assert hoitoi("backup", tmp_path / "backup", "--data", server.data).stderr == ""
        if not left_behind:
            assert hoitoi("restore", server.database, "--data", tmp_path / "new").stderr == ""
            said = hoitoi("serve", "--data", server.data, "--port", "0").stderr
            assert f"Cannot write to {server.data} (Permission denied)" in said
    assert sql(tmp_path / "backup", "SELECT max(seq) FROM entries") == [(seq,)]


def damage(file, name):
    ((page, size),) = sql(
        file,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = :name",
        name=name,
    )
    with file.open("rb+") as stored:
        stored.seek((page - 1) * size)
        stored.write(b"\xff" * size)


def test_a_damaged_page_is_named_with_the_way_back(data, tmp_path):
    with Server(tmp_path):  # brings it up to date
        pass
    damage(data / "hoitoi.sqlite3", "entries")
    said = complaint("backup", tmp_path / "backup", "--data", data)
    assert "is damaged" in said
    assert "hoitoi restore" in said
    ((id,),) = sql(data / "hoitoi.sqlite3", "SELECT min(table_id) FROM finishes")
    sql(data / "hoitoi.sqlite3", "UPDATE open_tables SET due_at = NULL")
    with Server(tmp_path) as server:
        ada = server.player()
        for answer in (
            ada.get(f"/tables/{id}"),
            ada.post("/tables", game="nimmt", seats=["human", "human"]),
        ):
            assert (answer.status_code, answer.json()["key"]) == (503, "refuse.damaged")
            assert "hoitoi restore" in answer.text
            assert "try again" not in answer.text
        assert server.http.get("/api/health").json()["key"] == "refuse.damaged"
        assert "hoitoi restore BACKUP" in server.printed()


@pytest.mark.parametrize("path", ["/api/health", "/", "/metrics"])
def test_head_is_answered_as_get_is(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments", ["", "games", "simulate nimmt --games 2 --seats random,random", "serve --port 0"]
)
def test_a_full_standard_output_is_one_sentence(arguments, tmp_path):
    with Path("/dev/full").open("wb") as full:
        ran = subprocess.run(
            [*HOITOI, *arguments.split()],
            env={**os.environ, "XDG_DATA_HOME": str(tmp_path)},
            stdout=full,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=300,
        )
    said = "hoitoi: Cannot write the output: No space left on device.\n"
    assert (ran.returncode, ran.stderr) == (2, said)
