import pytest

from tests.ui.player import Player


@pytest.fixture
def sit(tmp_path):
    """Starts the interface. Players of one test share a home unless they name another."""
    players = []

    def sit(game=None, home="home", **options):
        players.append(Player(tmp_path / home, game, **options))
        return players[-1]

    sit.folder = tmp_path
    yield sit
    for player in players:
        player.leave()
