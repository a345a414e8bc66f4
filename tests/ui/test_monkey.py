import pytest

from cardtui import games
from tests.ui.monkey import Monkey


@pytest.mark.parametrize("game", games.names())
def test_random_input_breaks_nothing(tmp_path, game):
    monkey = Monkey(tmp_path, game, seed=1)
    monkey.run(300)
    assert monkey.pages["TableScreen"] > 50 and len(monkey.pages) > 1
