import pytest

from cardtui import games
from tests.ui import shared_monkey
from tests.ui.monkey import Monkey


@pytest.mark.parametrize("game", games.names())
def test_random_input_breaks_nothing(tmp_path, game):
    monkey = Monkey(tmp_path, game, seed=1)
    monkey.run(300)
    assert monkey.pages["TableScreen"] > 50 and len(monkey.pages) > 1


def test_nor_does_that_of_several_at_a_shared_table(tmp_path):
    _, pages = shared_monkey.run(tmp_path, "shithead", 120, seed=1)
    assert pages["TableScreen"] > 200
