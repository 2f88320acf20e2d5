import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.browser", "tests.cli", "tests.games", "tests.running_server")

from tests.running_server import Server  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, and without pauses. A test that restarts or opens a server starts its own."""
    with Server(tmp_path_factory.mktemp("server"), "--pace", "0") as running:
        yield running
