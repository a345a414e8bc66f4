import pytest

from tests.play.client import Client
from tests.play.contexts import starter


@pytest.fixture
def start(tmp_path):
    """Starts a client of the controller."""
    yield from starter(Client, tmp_path)
