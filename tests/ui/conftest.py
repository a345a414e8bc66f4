import pytest

from tests.ui.app_player import AppPlayer


@pytest.fixture
def start_app(tmp_path):
    """Starts the interface. Players of one test share a home unless they name another."""
    players = []

    def start_app(game=None, home="home", **options):
        players.append(AppPlayer(tmp_path / home, game, **options))
        return players[-1]

    start_app.folder = tmp_path
    yield start_app
    for player in players:
        player.leave()
