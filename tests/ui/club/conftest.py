import pytest

from tests.server.lobby.fake_server import FakeServer


@pytest.fixture
def server(tmp_path):
    return FakeServer(tmp_path / "tables")


@pytest.fixture
def connect(start_app):
    return lambda visit, game=None, **options: start_app(game, home=visit.visitor.name, visit=visit, **options)
