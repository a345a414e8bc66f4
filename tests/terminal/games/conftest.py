import json

import pytest

from tests.terminal.games.lines import DEALS
from tests.terminal.games.seat import Seat
from tests.ui.player import Player as Twin

pytest.register_assert_rewrite("tests.terminal.games.hands")

QUICK = 'animation = false\npace = "instant"\n'


@pytest.fixture
def sit(player, tmp_path):
    """Sits the player down to the game's usual deal, to a record, or to the game in progress."""
    twins = []

    def sit(game, *, record=None, resume=False, settings="", env=None, colours=256):
        for twin in twins:
            twin.leave()
        twins.clear()
        player.settle(QUICK + settings)
        if record:
            (tmp_path / "record.json").write_text(json.dumps({"game": game, **record}))
            arguments, asked = ["open", str(tmp_path / "record.json")], {"record": record}
        else:
            arguments, asked = ([game], {}) if resume else ([game, "--deal", str(DEALS[game])], {"deal": DEALS[game]})
        term = player.open([*player.program, *arguments], env=env)
        twins.append(Twin(tmp_path / "twin", game, settings=QUICK + settings, colours=colours, patience=600, **asked))
        return Seat(term, twins[0])

    yield sit
    for twin in twins:
        twin.leave()
