import gc

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.games.conformance", "tests.server.ssh.host")
settings.register_profile(
    "cardtui",
    derandomize=True,
    deadline=None,
    database=None,
    # `home` is shared by a test's examples, and a busy machine is no fault.
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("cardtui")
# Drawing makes many short-lived objects. Collecting them often would take a seventh of the tests' time.
gc.set_threshold(300_000)


def pytest_collection_finish():
    """The modules and the tests themselves stay to the end, so no collection need look at them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty CARDTUI_HOME, so that no test meets the player's data or another test's."""
    path = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CARDTUI_HOME", str(path))
    return path
