import pytest

from cardtui.games import read_record
from tests.pictures.positions import save_match
from tests.terminal.games.lines import DEALS
from tests.terminal.games.seat import Seat
from tests.ui.app_player import AppPlayer as Twin

QUICK = 'animation = false\npace = "instant"\nauto-home = false\n'


@pytest.fixture
def sit(player, tmp_path):
    """Sits the player down to the game's usual deal, to a record, or to the game in progress."""
    twins = []

    def sit(game, *, record=None, resume=False, settings="", env=None, colours=256):
        for twin in twins:
            twin.leave()
        twins.clear()
        player.settle(QUICK + settings)
        for home in (player.home, tmp_path / "twin") if record else ():
            save_match(home, read_record({"game": game, **record}).replay()[0])
        flags, asked = ([], {}) if record or resume else (["--deal", str(DEALS[game])], {"deal": DEALS[game]})
        term = player.open([*player.program, game, *flags], env=env)
        twins.append(
            Twin(tmp_path / "twin", game, settings=QUICK + settings, colours=colours, wait_seconds=600, **asked)
        )
        return Seat(term, twins[0])

    yield sit
    for twin in twins:
        twin.leave()
