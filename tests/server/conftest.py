import pytest

from tests.running_server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, new_database):
    """As elsewhere, but once on each kind of database."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--pace", "0", database=new_database()) as running:
        yield running
