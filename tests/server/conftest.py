import pytest

from tests.server.lobby.fake_server import FakeServer


@pytest.fixture
def server(tmp_path):
    return FakeServer(tmp_path / "tables")
