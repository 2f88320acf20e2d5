import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from hoitoi.cli import hoitoi
from hoitoi.storage.backups import back_up, restore
from hoitoi.storage.opening import open_database
from hoitoi.storage.schema import metadata
from hoitoi.tables.store import StoreError
from tests.databases import PASSWORD, sql, url_of

FIXTURE = Path(__file__).parents[1] / "fixtures/0.1.0/hoitoi.sqlite3"


def everything_in(address):
    engine = open_database(address)
    with engine.connect() as connection:
        rows = {
            name: set(connection.execute(select(each))) for name, each in metadata.tables.items()
        }
    engine.dispose()
    return rows


def run(*arguments):
    ran = CliRunner().invoke(hoitoi, list(map(str, arguments)), catch_exceptions=False)
    assert PASSWORD not in ran.output
    return ran


@pytest.fixture
def original(tmp_path):
    (tmp_path / "data").mkdir()
    return shutil.copyfile(FIXTURE, tmp_path / "data/hoitoi.sqlite3")


def test_every_row_goes_to_either_kind_of_database_and_back(original, new_database, tmp_path):
    there, first, second = (
        url_of(address := new_database()),
        tmp_path / "first",
        tmp_path / "second",
    )
    saved = run("backup", first, "--data", original.parent).output
    added = run("restore", first, "--database", there).output
    assert added.split()[1:8] == saved.split()[1:8]  # so many players, tables and unfinished
    assert run("backup", second, "--database", there).exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "first", "second"]
    assert sys.platform == "win32" or second.stat().st_mode & 0o077 == 0
    assert run("restore", second, "--data", tmp_path / "home").exit_code == 0
    rows = everything_in(original)
    assert everything_in(address) == everything_in(tmp_path / "home/hoitoi.sqlite3") == rows


def test_no_table_counts_its_own_keys():
    """A restore would have to set its counter."""
    assert not [each for each in metadata.tables.values() if each.autoincrement_column is not None]


def test_a_restore_adds_what_is_missing_and_changes_nothing_that_is_there(new_database):
    restore(FIXTURE, address := new_database())
    whole = everything_in(address)
    (gone,), (played,) = sql(address, "SELECT table_id FROM open_tables ORDER BY seq DESC LIMIT 2")
    for table in ("entries", "members", "open_tables"):
        sql(address, f"DELETE FROM {table} WHERE table_id = :id", id=gone)
    sql(address, "DELETE FROM tables WHERE id = :id", id=gone)
    sql(address, "DELETE FROM open_tables WHERE table_id = :id", id=played)  # it has ended since
    sql(address, "DELETE FROM links")  # used since

    printed = run("restore", FIXTURE, "--database", url_of(address)).output
    assert "Added 0 players and 1 table (1 unfinished)" in printed
    assert "unchanged" in printed
    still_open = {row for row in whole["open_tables"] if row.table_id != played}
    assert everything_in(address) == {**whole, "open_tables": still_open, "links": set()}


def test_an_earlier_schema_is_backed_up_as_it_is_and_brought_up_to_date(new_database, tmp_path):
    open_database(old := new_database(), "1").dispose()
    sql(old, "INSERT INTO players VALUES ('a', '阿明', 0.1)")
    back_up(old, file := tmp_path / "backup")
    restore(file, new := new_database())
    assert [sql(each, "SELECT * FROM alembic_version") for each in (old, file)] == [[("1",)]] * 2
    assert everything_in(new)["players"] == {("a", "阿明", 0.1, None)}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_bytes(b""), "nothing of hoitoi's"),
        (lambda path: path.write_bytes(b"Dear Ming, " * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "malformed|damaged"),
        (lambda path: sql(path, "UPDATE alembic_version SET version_num = '999'"), "newer hoitoi"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing_behind(original, tmp_path, damage, cause):
    damage(original)
    with pytest.raises(StoreError, match=cause):
        restore(original, tmp_path / "restored")
    with pytest.raises(StoreError, match=cause):
        back_up(original, tmp_path / "backup")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_restore_that_fails_adds_nothing(original, new_database):
    sql(original, "INSERT INTO entries VALUES ('no such table', 1, '{}', 0)")
    with pytest.raises(StoreError, match="Cannot restore"):
        restore(original, address := new_database())
    assert not any(everything_in(address).values())


def test_a_backup_replaces_a_file_only_when_told_to_and_never_the_database(original, tmp_path):
    def backup(*arguments):
        return run("backup", "--data", original.parent, *arguments).output

    (file := tmp_path / "backup").write_bytes(b"precious")
    assert "--force" in backup(file)
    assert file.read_bytes() == b"precious"
    assert "Saved" in backup(file, "--force")
    assert "a server's database" in backup(original, "--force")
    assert "cannot be written" in backup(tmp_path / "no such folder/backup")
    assert "Saved" in backup(tmp_path)
    assert len(list(tmp_path.glob("hoitoi-2*.sqlite3"))) == 1
