import pytest

from tests.terminal.games import monkey
from tests.terminal.games.lines import DEALS


@pytest.mark.parametrize("game", DEALS)
def test_random_input_never_crashes_hangs_or_loses_a_card(tmp_path, game):
    assert monkey.run(tmp_path, game, events=250, seed=3) > 0
