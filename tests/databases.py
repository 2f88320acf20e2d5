"""A real PostgreSQL in a temporary folder, on loopback, and a way into either kind of database."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, text
from sqlalchemy.exc import OperationalError

PASSWORD = secrets.token_hex(8)
# Killing a process loses nothing that it has written, so the tests need not wait for the disk.
SETTINGS = ["fsync=off", "shared_buffers=16MB", "autovacuum=off", "unix_socket_directories="]


def programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the path."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(on_path or debian[-1]).resolve().parent if on_path or debian else None


def postgresql_is_missing():
    if find_spec("psycopg") is None:
        return "psycopg, the driver in the extra `postgresql`, is not installed"
    if os.name != "posix":
        return "the tests can start PostgreSQL only on Linux and macOS"
    return None if programs() else "PostgreSQL's server is not installed (no initdb was found)"


class Cluster:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hoitoi-postgresql-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self.numbers = itertools.count()
        (self.folder / "password").write_text(PASSWORD, "utf-8")
        self.own(self.folder)
        flags = "-U hoitoi -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync data"
        assert self.run("initdb", *flags.split()).wait() == 0, self.printed()
        for _ in range(5):  # something else can take the port before it does
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port = free.getsockname()[1]
            if self.start():
                return
        raise AssertionError(self.printed())

    def own(self, path):
        if self.user:
            shutil.chown(path, self.user)

    def run(self, program, *arguments):
        with (self.folder / "log").open("ab") as log:
            command = [programs() / program, *arguments]
            return subprocess.Popen(
                command, cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

    def printed(self):
        return (self.folder / "log").read_text("utf-8", errors="replace")

    def start(self):
        """Whether it has come up."""
        place = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        self.process = self.run("postgres", *place, *(f"--{each}" for each in SETTINGS))
        while self.process.poll() is None:
            try:
                return bool(self.sql("SELECT 1"))
            except OperationalError:
                time.sleep(0.1)
        return False

    def crash(self):
        """With no checkpoint and no goodbye, so that it must recover when it starts."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def address(self, name):
        return URL.create("postgresql+psycopg", "hoitoi", PASSWORD, "127.0.0.1", self.port, name)

    def sql(self, statement):
        return sql(self.address("postgres"), statement)

    def new_database(self, options=""):
        name = f"games_{next(self.numbers)}"
        self.sql(f"CREATE DATABASE {name} {options}")
        return self.address(name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)


def url_of(address):
    """As a person would write it after --database."""
    if isinstance(address, Path):
        return f"sqlite:///{address}"
    return address.set(drivername="postgresql").render_as_string(hide_password=False)


def sql(address, statement, **values):
    """The rows, as tuples. The statement is committed at once."""
    url = url_of(address) if isinstance(address, Path) else address
    engine = create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None
