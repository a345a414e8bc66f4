"""Settings and fixtures that apply to every test."""

import gc
import os
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings

from cardtui import games
from cardtui.terminal import caches

# The program sets this too. Without it, numpy's threads spin while they wait for a core that another test is using.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The tests draw many screens in one process, as a server does.
caches.screens = 16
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
    """Hide the modules and the collected tests from the garbage collector, because they live until the end."""
    gc.freeze()


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """One folder for all homes, because `mktemp` lists the thousands of folders beside each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """Give each test an empty CARDTUI_HOME, so that it meets neither the player's data nor another test's."""
    path = Path(mkdtemp(prefix="home", dir=homes))
    monkeypatch.setenv("CARDTUI_HOME", str(path))
    games.register_own(dict)  # A command that ran in this process may have looked in another test's home.
    return path
