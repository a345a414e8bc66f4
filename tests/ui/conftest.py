import pytest

from tests.play.contexts import starter
from tests.ui.app_player import AppPlayer
from tests.ui.headless_player import HeadlessPlayer


@pytest.fixture
def start_app(tmp_path):
    """Starts the whole app. Prefer `start_table`, unless the test is about something that only the app has."""
    yield from starter(AppPlayer, tmp_path)


@pytest.fixture
def start_table(tmp_path):
    """Starts the table's controls and presenter without the app."""
    yield from starter(HeadlessPlayer, tmp_path)
