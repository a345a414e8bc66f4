import pytest

from cardtui.games import read_record
from cardtui.games.kings import GAME
from cardtui.games.kings.rules import KINGS, Kill, killed_by


@pytest.mark.parametrize("choice", range(5))
def test_the_tutorial_wins_with_all_three_kills_whichever_cell_is_used(choice):
    tutorial = GAME.tutorial()
    match, _ = read_record(tutorial.record).replay()
    for step in tutorial.steps:
        assert match.play(match.rules.parse(step.moves[choice % len(step.moves)])) is None
    assert match.outcome.winners == (1,)
    assert {killed_by(match.state[name]) for name in KINGS} == set(Kill)
