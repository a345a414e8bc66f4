import pytest

from tests.pictures.positions import save_match
from tests.terminal.games.running_game import RunningGame
from tests.terminal.games.scripts import DEALS
from tests.ui.app_player import AppPlayer

NO_DELAYS = 'animation = false\npace = "instant"\nauto-home = false\n'


@pytest.fixture
def open_game(player, tmp_path):
    """Return a function that starts the real program and its reference app on the same game.

    The game is the given `match`, or with `resume` the one in progress, or else the game's deal in `DEALS`.
    """
    references = []

    def close_reference():
        if references:
            references.pop().leave()

    def open_game(game, match=None, *, resume=False, settings="", env=None, colours=256):
        close_reference()
        home, settings = tmp_path / "reference", NO_DELAYS + settings
        player.settle(settings)
        if match:
            save_match(player.home, match)
            save_match(home, match)
        flags, request = ([], {}) if match or resume else (["--deal", str(DEALS[game])], {"deal": DEALS[game]})
        term = player.open([*player.program, game, *flags], env=env)
        references.append(AppPlayer(home, game, settings=settings, colours=colours, wait_seconds=600, **request))
        return RunningGame(term, references[0])

    yield open_game
    close_reference()
