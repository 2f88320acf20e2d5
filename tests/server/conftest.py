from pathlib import Path

import pytest

from tests.running_server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_database):
    """As elsewhere, but once on each kind of database."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--pace", "0", database=new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def other_node(server, tmp_path_factory):
    """A second server on the same PostgreSQL. SQLite has only the one."""
    if isinstance(server.database, Path):
        yield server
        return
    with Server(tmp_path_factory.mktemp("node"), "--pace", "0", database=server.database) as node:
        yield node
