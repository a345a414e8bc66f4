import textwrap

from cardtui.games import read_record
from cardtui.games.zodiac import GAME
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import RING
from cardtui.play.keymap import all_bindable_actions
from tests.games.zodiac.positions import COACH, RULES, play, won

TUTORIAL = GAME.tutorial()


def test_the_tutorial_leads_into_a_second_phase_that_can_be_finished():
    match, _ = read_record(TUTORIAL.record).replay()
    assert all(match.state[name] for name in RING)
    for step in TUTORIAL.steps:
        (move,) = map(RULES.parse, step.moves)
        if card := match.state.top(move.source):
            assert str(card) in step.say
            # The step's instruction must describe only this move.
            alike = [
                other
                for other in RULES.legal_moves(match.state)
                if (match.state.top(other.source), match.state.top(other.target))
                == (card, match.state.top(move.target))
            ]
            assert alike == [move]
        play(match, move)
    assert won(play(match, *finishing_line(match.view())))


def test_every_text_fits_two_lines():
    keys = {name: action.keys[0] for name, action in all_bindable_actions().items()}
    for text in (TUTORIAL.farewell, *(text for step in TUTORIAL.steps for text in (step.say, step.wrong))):
        assert len(textwrap.wrap(text.format_map(keys), 76)) <= 2, text


def test_the_move_that_it_warns_of_loses_for_the_reason_that_it_gives():
    match = play(read_record(TUTORIAL.record).replay()[0], *(step.moves[0] for step in TUTORIAL.steps[:2]))
    before, after = match.view(), play(match, "equator4 > zodiac7").view()
    assert str(after.top("zodiac7")) == "K♠" and COACH.winnable(before) and not COACH.winnable(after)
    assert COACH.why_lost(before, after) == (
        "that pile was the only way out for 10♠ and J♠. To send every card home would now take 9 cells"
    )
    assert all(words in TUTORIAL.steps[2].say for words in ("K♠", "the only way out for 10♠ and J♠"))
