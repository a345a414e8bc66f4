"""Random input, in short runs. `monkey.py` and `shared_monkey.py` can also be run by themselves for longer."""

from collections import Counter

import pytest

from cardtui import games
from tests.games.patience.positions import FURTHER, GAME_SAMPLE
from tests.ui import shared_monkey
from tests.ui.monkey import Monkey, run_headless


@pytest.mark.parametrize("game", GAME_SAMPLE)
def test_random_input_does_not_break_the_controls(tmp_path, game):
    assert run_headless(tmp_path, game, 150 if game in FURTHER else 200, seed=1) > 5


def test_random_input_does_not_break_the_app(tmp_path):
    pages = Counter()
    for seed, game in enumerate([*games.names()[:7], "pyramid", "canfield"], 1):
        monkey = Monkey(tmp_path / game, game, seed)
        monkey.run(20)
        pages += monkey.pages
    assert pages["TableScreen"] > 60 and len(pages) > 3


def test_random_input_of_several_visitors_does_not_break_a_shared_table(tmp_path):
    _, pages = shared_monkey.run(tmp_path, "shithead", 60, seed=1)
    assert pages["TableScreen"] > 100
