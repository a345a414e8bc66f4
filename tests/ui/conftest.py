import gc

import pytest

from tests.play.contexts import starter
from tests.ui.app_player import AppPlayer
from tests.ui.headless_player import HeadlessPlayer


@pytest.fixture
def start_app(tmp_path):
    """Starts the whole app. Prefer `start_table`, unless the test is about something that only the app has."""
    # Between tests the last app is all garbage, and collecting it takes a third of the time that it would in mid-test.
    gc.collect(0)
    yield from starter(AppPlayer, tmp_path)


@pytest.fixture
def start_table(tmp_path):
    """Starts the table's controls and presenter without the app."""
    yield from starter(HeadlessPlayer, tmp_path)
