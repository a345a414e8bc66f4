import pytest

from tests.server.lobby.house import House


@pytest.fixture
def house(tmp_path):
    return House(tmp_path / "tables")
