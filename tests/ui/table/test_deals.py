"""Restarting, deals by number, the daily deal, the clock, and the line to share, as the app shows them."""

import pytest

from cardtui.settings.settings import Settings
from tests.play.contexts import keys_of, on_day
from tests.ui.table.positions import KINGS_TO_WIN
from tests.ui.table.test_matches import QUICK, play_out
from tests.ui.table.test_new_games import OPENING

WAYS_TO_RESTART = {
    "table": lambda player: player.press("R y"),
    "dialog": lambda player: player.press("n").click("Restart this deal"),
    "menu": lambda player: player.press("q n R"),
    "palette": lambda player: player.command("restart").click("Restart it"),
}
WAYS_TO_A_NUMBER = {
    "table": lambda player: player.press("#"),
    "dialog": lambda player: player.press("n").click("Choose a deal by number"),
    "menu": lambda player: player.press("q #"),
    "palette": lambda player: player.command("deal by number"),
}


@pytest.mark.parametrize(
    ("game", "way"),
    [("kings", "table"), ("kings", "dialog"), ("shithead", "dialog"), ("shithead", "menu"), ("kings", "palette")],
)
def test_a_deal_is_restarted_as_a_loss_and_an_assisted_game(start_app, game, way):
    player = WAYS_TO_RESTART[way](start_app(game, deal=4).press(OPENING[game]))
    assert player.match.deal == 4 and not player.controller.own_moves and "assisted" in player.header
    assert player.results(game) == [("lost", False)]


@pytest.mark.parametrize(
    ("game", "way"), [("kings", "table"), ("shithead", "dialog"), ("kings", "menu"), ("kings", "palette")]
)
def test_a_deal_is_chosen_by_number_after_a_warning(start_app, game, way):
    player = WAYS_TO_A_NUMBER[way](start_app(game, deal=4).press(OPENING[game]))
    assert "counts as a loss" in player.words and not player.press("enter").at_the_table
    assert player.type("12x0").press("enter").match.deal == 120 and player.results(game) == [("lost", False)]


def test_a_number_is_entered_by_mouse_alone(start_app):
    player = start_app("kings", deal=4).click("# deal")
    x, y = player.find("1   2   3")
    for column in (8, 0, 40, 36):
        player.click((x + column, y))
    assert player.click("Deal (").match.deal == 30


def test_the_menu_resumes_the_daily_deal_and_the_ordinary_game_apart(start_app, start_table):
    start_table("kings", deal=4).press("d").leave()
    start_table("kings", daily=True).press("d 5").leave()
    player = start_app()
    assert "Daily deal: in progress" in player.text
    assert player.press("enter").match.deal == 4 and len(player.press("q d").moves) == 2


def test_a_question_that_comes_with_a_table_is_asked_over_it(start_app, start_table):
    with on_day("2027-02-27"):
        start_table("kings", daily=True).press("d").leave()
    with on_day("2027-02-28"):
        player = start_app("kings", daily=True)
        assert "unfinished" in player.text and player.press("escape").moves == ["draw"]


def test_the_result_and_the_menu_show_that_the_daily_deal_is_done(start_app):
    with on_day("2027-02-27"):
        player = play_out(start_app("shithead", daily=True, settings=QUICK))
        assert "done today, streak 1 day" in player.words
        assert "✓" in player.press("q").text.splitlines()[4]


def test_the_clock_and_the_move_count_run_from_the_first_move_and_rest_behind_the_help(start_app):
    player = start_app("kings", deal=4, clock=True, wait_seconds=0)
    assert "0:00" not in player.header and player.idle
    assert "2 moves 0:07" in player.press("d 5").wait(7).header
    assert player.press("?").wait(60).idle and "2 moves 0:07" in player.press("escape").header
    assert "move" not in start_app("kings", settings="clock = false", clock=True).header


def test_over_ssh_the_clock_sends_nothing_until_a_move(start_app):
    player = start_app("kings", deal=4, clock=True, remote=True, wait_seconds=0).press("d")
    sent = player.app.sent
    assert player.wait(30).app.sent == sent and player.idle and "1 move 0:00" in player.press("right").header
    assert "2 moves 0:30" in player.press("5").header


def test_the_line_to_share_is_shown_and_copied(start_app):
    asked = {"options": {"players": 3}, "level": "easy", "levels": ("hard", "easy")}
    player = play_out(start_app("shithead", deal=4, settings=QUICK, **asked))
    shown, command = player.words, "cardtui shithead --deal 4 --set players=3 --level hard,easy"
    line = player.press("y").app.clipboard
    assert line.endswith(f": {command}") and command in shown and "Copied" in player.status
    assert command in player.words and "iTerm: Option" in player.status


def test_a_position_that_no_number_deals_gets_no_command(start_app):
    player = start_app(**KINGS_TO_WIN | {"record": KINGS_TO_WIN["record"] | {"deal": 4}}).press("d 1")
    assert "--deal" not in player.text and "y copy" not in player.text and not player.press("y").app.clipboard


def test_an_action_whose_key_the_player_has_taken_is_still_in_the_palette(start_app):
    player = start_app("zodiac", deal=4, settings='[keys]\nundo = "R"').press("d d R")
    assert player.moves == ["draw"] and not player.command("restart").press("y").moves
    assert keys_of(Settings.load(player.settings.path))["restart"] == ()
