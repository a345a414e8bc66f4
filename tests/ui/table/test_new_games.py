"""The keys, dialogs and status lines for new games, assistance and results. Their rules are in tests/play."""

from dataclasses import replace

import pytest

from tests.ui.table.positions import (
    KINGS_TO_WIN,
    SHITHEAD_TO_GO_OUT,
    machiavelli,
    resume_at,
)

OPENING = {"kings": "d 5", "shithead": "r"}
"""Kill the Kings asks a question before a new game, and Shithead shows the form with its house rules."""


def test_every_move_is_stored_with_no_key_and_without_leaving(start_table):
    first = start_table("kings", deal=4).press("d 5 d")
    assert first.store.flush()
    second = start_table("kings")
    assert second.moves == first.moves and second.held == first.held != ""


def test_a_half_built_turn_and_the_order_of_the_hand_come_back_from_the_menu(start_app):
    first = resume_at(start_app, machiavelli("5S KS 2H 9H", "3H 4H 5H 6H 7H")).by_keys("meld1 7H > new")
    first.go("hand1", "5S").press("> >").leave()
    player = start_app()
    assert "In progress" in player.text
    player.press("4")
    assert [slot.card.code for slot in player.board.scene.slots("hand1")] == ["KS", "2H", "5S", "9H"]
    assert player.moves == ["meld1 7H > new"] and player.press("z").moves == []


@pytest.mark.parametrize(("game", "where"), [("kings", "menu"), ("shithead", "table")])
def test_a_new_game_asks_before_ending_one_in_progress(start_app, game, where):
    player = start_app(game, deal=4).press(OPENING[game])
    moves = player.moves
    ask, back = ("n", "escape") if where == "table" else ("q n", "escape enter")
    assert "in progress" in player.press(ask).words and "loss" in player.words
    assert player.press(back).moves == moves and player.results(game) == []
    player.press(ask).click("Give it up")
    assert player.match.deal != 4 and player.results(game) == [("lost", False)]


@pytest.mark.parametrize("game", OPENING)
def test_n_twice_or_n_and_enter_do_not_give_a_game_up(start_app, game):
    player = start_app(game, deal=4).press(OPENING[game]).press("n n n enter")
    assert player.match.deal == 4 and player.results(game) == []


# Assistance.


def with_a_streak(start_app):
    for _ in range(2):
        resume_at(start_app, KINGS_TO_WIN).press("d 1").leave()
    return start_app("kings", deal=4)


def test_stray_keys_do_not_end_a_streak(start_app):
    player = with_a_streak(start_app).burst("d u u u H H")
    assert "End your unassisted streak?" in player.text and player.moves == ["draw"]
    assert "assisted" not in player.press("enter").header
    assert "assisted" in player.press("u y").header and player.moves == []


def test_closing_the_question_about_a_deal_played_before_leaves_that_deal(start_app):
    player = with_a_streak(start_app)
    player.store.save(replace(player.store.current("kings"), id="played", moves=1, counted=False, over=True))
    assert "End your unassisted streak?" in player.press("# 4 enter").text
    assert "assisted" not in player.press("escape").text and player.match.deal != 4


def test_the_question_is_put_to_the_mouse_too(start_app):
    player = with_a_streak(start_app).click("H hint").click("Go ahead")
    assert "assisted" in player.header and "H plays it" in player.status


def test_a_double_click_on_hint_does_not_pass_the_question_unread(start_app):
    assert "assisted" not in with_a_streak(start_app).click("H hint", times=2).header


# Results.


def test_the_result_shows_the_achievements_that_a_win_has_earned(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1")
    assert all(title in player.text for title in ("Renegade", "Triple Ninja", "Clean Kill"))


def test_an_achievement_is_not_announced_again_at_each_move_of_those_who_play_on(start_table):
    player = resume_at(start_table, SHITHEAD_TO_GO_OUT, wait_seconds=0).press("a")
    assert "Achievement" in player.status
    assert len(player.wait(4).moves) > 2 and not player.match.outcome
    assert " ".join(player.presenter.status.news).count("Achievement") == 1


def test_time_counts_only_at_the_table(start_app):
    player = resume_at(start_app, KINGS_TO_WIN, wait_seconds=0).press("d")
    player.wait(65)
    player.press("?").wait(1000)
    assert "1:05" in player.press("escape 1").text
