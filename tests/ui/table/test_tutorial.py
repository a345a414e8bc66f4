"""The tutorials at the table. Their rules are tested in tests/play/test_tutorial.py."""

import pytest

from cardtui.games import find, names
from cardtui.ui.art.canvas import wrap

GAMES = [name for name in names() if find(name).tutorial()]


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_played_through_by_mouse_under_its_instructions(start_app, game):
    player = start_app(game, tutorial=True)
    assert player.unreadable("") == [], "the instruction must leave room for the cards"
    for number, step in enumerate(find(game).tutorial().steps, 1):
        assert f"step {number} of" in player.header
        assert player.keymap.fill(step.say) == " ".join(" ".join(player.text.splitlines()[1:3]).split())
        player.by_mouse(step.moves[0])
    assert "Tutorial complete" in player.text and "n play for real" in player.text


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_played_through_by_keys(start_table, game):
    player = start_table(game, tutorial=True)
    for number, step in enumerate(find(game).tutorial().steps, 1):
        assert f"step {number} of" in player.header
        player.by_keys(step.moves[0])
    assert "Tutorial complete" in player.status and "tutorial" not in player.press("n").header


@pytest.mark.parametrize("game", GAMES)
def test_hints_alone_lead_through_a_tutorial(start_table, game):
    player = start_table(game, tutorial=True)
    player.press("H H " * len(find(game).tutorial().steps))
    assert "Tutorial complete" in player.status


@pytest.mark.parametrize("game", GAMES)
def test_every_text_fits_its_two_lines(start_table, game):
    fill, tutorial = start_table(game).keymap.fill, find(game).tutorial()
    for text in (tutorial.farewell, *(text for step in tutorial.steps for text in (step.say, step.wrong))):
        assert len(wrap(fill(text), 78)) <= 2 and "{" not in fill(text), text


@pytest.mark.parametrize("game", GAMES)
def test_at_each_step_a_wrong_move_is_explained_and_not_played(start_table, game):
    player, explained = start_table(game, tutorial=True), 0
    rules = player.match.rules
    for step in find(game).tutorial().steps:
        wanted, moves = {rules.parse(move)[:2] for move in step.moves}, player.moves
        others = [move for move in rules.legal_moves(player.match.state) if str(move) not in step.moves]
        if others := [move for move in others if move[:2] not in wanted or move.source == "drawn" or game == "hearts"]:
            player.by_mouse(others[-1])
            assert player.keymap.fill(step.wrong) in player.status and player.moves == moves
            player.press("escape")
            explained += 1
        player.by_keys(step.moves[0])
    assert explained >= 4


def test_the_offered_split_does_both_steps_of_the_lesson(start_table):
    player = start_table("machiavelli", tutorial=True).press("H H " * 4)
    assert "step 7" in player.by_mouse("hand1 5H > meld1").answer("Split").header


def test_the_menu_and_the_help_offer_the_tutorial(start_app):
    assert "tutorial" in start_app().click(" Tutorial ").header
    assert "tutorial" in start_app("zodiac", deal=4).press("?").click("T tutorial").header


@pytest.mark.parametrize("game", GAMES)
def test_the_first_visit_points_to_the_tutorial_with_no_dialog_in_the_way(start_table, game):
    player = start_table(game, deal=4)
    assert "tutorial" in player.status and not (player.question or player.opened)
    player.leave()
    assert "tutorial" not in start_table(game).status


@pytest.mark.parametrize("game", ["shithead", "machiavelli"])
def test_the_first_visit_points_to_the_tutorial_when_an_opponent_starts(start_table, game):
    player = start_table(game, deal=5)
    assert player.match.states[0].turn != 1 and "tutorial" in player.status


def test_a_step_may_be_done_a_card_at_a_time(start_table):
    player = start_table("machiavelli", tutorial=True).press("H H " * 6).by_mouse("hand1 QS > new")
    assert "step 7" in player.header and player.moves[-1] == "hand1 QS > new"
    assert "step 8" in player.press("H H").header and player.moves[-1] == "hand1 QD > meld7"
