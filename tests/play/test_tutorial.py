"""The rules of a tutorial. Playing one by keys and by mouse is tested in tests/ui/table/test_tutorial.py."""

import pytest

from cardtui import games


@pytest.mark.parametrize("game", [name for name in games.names() if games.find(name).tutorial()])
def test_a_finished_tutorial_counts_for_nothing_and_leads_to_a_real_game(start, game):
    client = start(game, tutorial=True).play(*(step.moves[0] for step in games.find(game).tutorial().steps))
    assert client.controller.tutorial.finished
    assert client.results(game) == [] and client.store.current(game) is None
    assert not client.do("new").controller.tutorial and client.info.counted


def test_undo_goes_back_a_step(start):
    client = start("shithead", tutorial=True).play("swap KS 6S", "ready")
    assert "step 3" in client.caption
    assert "step 2" in client.do("undo").caption and client.moves == ["swap KS 6S"]
    assert "step 3" in client.play("ready").caption
