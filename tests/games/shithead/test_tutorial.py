from textwrap import wrap

from cardtui.games import read_record
from cardtui.games.shithead import GAME
from cardtui.play.keymap import all_bindable_actions

TUTORIAL = GAME.tutorial()


def test_the_tutorial_plays_through_to_a_win_by_any_of_its_moves():
    match, _ = read_record(TUTORIAL.record).replay()
    for step in TUTORIAL.steps:
        assert match.state.turn == 1
        for move in step.moves:
            assert match.rules.check(match.state, match.rules.parse(move)) is None
        for move in (step.moves[0], *step.replies):
            assert match.play(match.rules.parse(move)) is None
    assert match.outcome.winners == (1,)


def test_every_step_fits_two_lines():
    keys = {name: action.keys[0] for name, action in all_bindable_actions().items()}
    for step in TUTORIAL.steps:
        for text in (step.say, step.wrong):
            assert len(wrap(text.format_map(keys), 76)) <= 2
