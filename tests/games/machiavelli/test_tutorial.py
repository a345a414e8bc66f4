import textwrap

from cardtui.games import read_record
from cardtui.games.machiavelli import GAME
from cardtui.play.keymap import all_bindable_actions
from tests.games.machiavelli.tables import melds, piles, play

TUTORIAL = GAME.tutorial()


def test_the_tutorial_is_won_with_a_split_and_a_borrow():
    match, _ = read_record(TUTORIAL.record).replay()
    for step in TUTORIAL.steps:
        play(match, step.moves[0], *step.replies)
    assert match.outcome.winners == (1,)
    assert set(piles("3H 4H 5H", "5H 6H 7H", "9C TC JC", "QS QD QC")) < set(melds(match))


def test_each_step_fits_two_lines():
    keys = {name: action.keys[0] for name, action in all_bindable_actions().items()}
    for text in (TUTORIAL.farewell, *(text for step in TUTORIAL.steps for text in (step.say, step.wrong))):
        assert len(textwrap.wrap(text.format_map(keys), 76)) <= 2, text
