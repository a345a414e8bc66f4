import pytest

from tests.terminal.games import monkey


@pytest.mark.parametrize("game", ["kings", "machiavelli"])
def test_random_input_never_crashes_hangs_or_loses_a_card(tmp_path, game):
    assert monkey.run(tmp_path, game, events=160, seed=3) > 0
