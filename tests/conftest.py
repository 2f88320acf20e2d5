import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.browser", "tests.cli", "tests.games", "tests.running_server")

from tests.databases import Cluster, postgresql_is_missing  # noqa: E402
from tests.running_server import Server  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

os.environ["HOITOI_LANG"] = "en"  # the tests read what a server prints
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the commands do, since tests run in many processes

# At Python's own threshold a tenth of the tests' time goes to collecting garbage.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, and without pauses. A test that restarts or opens a server starts its own."""
    with Server(tmp_path_factory.mktemp("server"), "--pace", "0") as running:
        yield running


@pytest.fixture(scope="session")
def postgresql():
    """A cluster of the tests' own."""
    if missing := postgresql_is_missing():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes the address of an empty database, of each kind in turn."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgresql").new_database
    return lambda: tmp_path_factory.mktemp("database") / "hoitoi.sqlite3"
