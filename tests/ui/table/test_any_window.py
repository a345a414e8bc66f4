"""Every game's table, tutorial and review is drawn whole in any window. Each game's own tests try more positions."""

import pytest

from benchmarks.tables import fullest
from cardtui import games
from cardtui.engine import Record
from cardtui.games.scene import Box
from cardtui.play.keymap import keymap_for
from cardtui.ui.art.canvas import wrap
from cardtui.ui.table.rows import fewest_felt_rows, rows_for_summary, share_rows, text_rows, with_summary
from tests.play.contexts import default_settings
from tests.ui.scene_checks import faults_of
from tests.ui.table.positions import KINGS_TO_LOSE

WINDOWS = ((60, 20), (50, 30), (80, 23), (80, 24), (200, 55))


def assert_drawn_whole(player):
    screen = player.app.screen
    shown = getattr(screen, "presenter", screen).shown
    felt = shown.board.box
    assert Box(*screen.felt.region) == felt
    assert faults_of(shown.layout.scene(shown.view, felt.w, felt.h), felt.w, felt.h) == []
    assert all(Box(*screen.felt.piles[area.name].region) == area.box for area in shown.board.scene.areas)
    lines = player.text.splitlines()
    assert "…" not in "".join(lines[: felt.y] + lines[felt.bottom :])
    assert "^P more" in lines[-1]


@pytest.mark.parametrize("game", games.names())
def test_the_most_crowded_table_is_drawn_whole(start_app, game):
    player = start_app(game, record=Record.of(fullest(game)).to_json(), settings="winnable = false")
    for window in WINDOWS:
        assert_drawn_whole(player.resize(*window))


@pytest.mark.parametrize("game", [name for name in games.names() if games.find(name).tutorial()])
def test_each_step_of_a_tutorial_fits_above_the_felt(game):
    keymap, tutorial = keymap_for(default_settings(), games.find(game)), games.find(game).tutorial()
    for width in (50, 59, 60, 79, 80):
        for text in (*(step.say for step in tutorial.steps), tutorial.farewell):
            assert len(wrap(keymap.fill(text), width - 2)) <= text_rows(width), (width, text)


def test_a_tutorial_and_a_review_are_drawn_whole(start_app):
    tutorial = start_app("zodiac", tutorial=True, home="tutorial")
    for window in WINDOWS:
        assert_drawn_whole(tutorial.resize(*window))
    review = start_app(**KINGS_TO_LOSE).press("d v")
    for window in WINDOWS:
        assert_drawn_whole(review.resize(*window))
    assert "move 0 of 1" in review.resize(60, 20).click("^P more").click("Go to the start").header


def test_no_banner_or_summary_leaves_a_layout_fewer_rows_than_it_is_promised():
    for width, height, is_small in ((50, 30, True), (59, 30, True), (60, 20, True), (80, 20, True), (80, 24, False)):
        for banner in (0, 1, 2 if width < 80 else 1, text_rows(width)):
            rows = share_rows(width, height, banner, is_small)
            for summary in range(rows_for_summary(rows, is_small) + 1):
                title, _, felt, status = with_summary(rows, summary, is_small)
                assert felt.h >= fewest_felt_rows(width, is_small) and status >= 2 and title in (0, 1)
                assert felt.y == title + banner and felt.bottom + summary + status == height - (2 if width < 60 else 1)


def test_a_prompt_that_finds_no_room_loses_whole_sentences(start_table):
    player = start_table("kings", deal=3, size=(50, 30)).press("d H")
    player.presenter.status.say("A long message. " * 8, ink="accent")
    assert player.status.endswith(f"A long message. Holding {player.selection.held[0].card}.")
