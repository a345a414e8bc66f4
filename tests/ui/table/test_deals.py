"""Restarting, deals by number, the daily deal, the clock, and the line to share."""

from unittest.mock import patch

import pytest

from cardtui.games import find
from cardtui.play import daily
from cardtui.settings.settings import Settings
from tests.play.contexts import keys_of
from tests.ui.table.positions import GAMES, KINGS_TO_WIN, NO_ANIMATION
from tests.ui.table.test_keeping import OPENING
from tests.ui.table.test_matches import QUICK, play_out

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


@pytest.mark.parametrize("way", WAYS_TO_RESTART)
@pytest.mark.parametrize("game", ["kings", "shithead"])
def test_a_deal_is_restarted_as_a_loss_and_an_assisted_game(start_app, game, way):
    player = WAYS_TO_RESTART[way](start_app(game, deal=4, settings=NO_ANIMATION).press(OPENING[game]))
    assert player.match.deal == 4 and not player.table.controller.own_moves and "assisted" in player.header
    assert player.results(game) == [("lost", False)]


def test_a_deal_that_has_not_been_touched_is_not_restarted(start_app):
    player = start_app("kings", deal=4).press("R")
    assert "nothing to restart" in player.status and "assisted" not in player.header


@pytest.mark.parametrize(("game", "way"), list(zip(GAMES, WAYS_TO_A_NUMBER, strict=True)))
def test_a_deal_is_chosen_by_number_after_a_warning(start_app, game, way):
    player = WAYS_TO_A_NUMBER[way](start_app(game, deal=4, settings=NO_ANIMATION).press(OPENING[game]))
    assert "counts as a loss" in player.words and not player.press("enter").at_the_table
    assert player.type("12x0").press("enter").match.deal == 120 and player.results(game) == [("lost", False)]


def test_a_number_is_entered_by_mouse_alone(start_app):
    player = start_app("kings", deal=4, settings=NO_ANIMATION).click("# deal")
    x, y = player.find("1   2   3")
    for column in (8, 0, 40, 36):
        player.click((x + column, y))
    assert player.click("Deal (").match.deal == 30


def on(day):
    return patch.object(daily, "datetime", **{"now.return_value": daily.datetime.fromisoformat(day)})


def test_the_daily_deal_has_its_own_save(start_app):
    start_app("kings", deal=4).press("d").leave()
    player = start_app("kings", daily=True).press("d 5 q")
    assert "Daily deal: in progress" in player.text
    assert player.press("enter").match.deal == 4 and len(player.press("q d").moves) == 2
    player.leave()
    assert len(start_app("kings", daily=True).moves) == 2 and start_app("kings").results("kings") == []


def test_the_daily_deal_is_marked_when_done_and_has_a_streak(start_app):
    for day, streak in (("2027-02-27", 1), ("2027-02-28", 2), ("2027-03-01", 3), ("2027-03-03", 1)):
        with on(day):
            player = play_out(start_app("shithead", daily=True, settings=QUICK))
            assert f"done today, streak {streak} day" in player.words
            assert "✓" in player.press("q").text.splitlines()[4]
            assert "assisted" in player.press("d").header
            player.leave()
    with on("2027-03-04"):
        assert "not done today, streak 1 day" in start_app().words
    with on("2027-03-05"):
        assert daily.days_of(start_app().store, find("shithead")) == (False, 0, 3, 4)


def test_an_unfinished_daily_deal_of_an_earlier_day_is_not_lost_unasked(start_app):
    with on("2027-02-27"):
        start_app("kings", daily=True).press("d").leave()
    with on("2027-02-28"):
        player = start_app("kings", daily=True)
        assert "unfinished" in player.text and player.press("escape").moves == ["draw"]
        assert "2027-02-28" in player.press("n y").header and player.results("kings") == [("lost", False)]


def test_the_clock_and_the_move_count_run_from_the_first_move_and_rest_behind_the_help(start_app):
    player = start_app("kings", deal=4, clock=True, settings=NO_ANIMATION, wait_seconds=0)
    assert "0:00" not in player.header and player.idle
    assert "2 moves 0:07" in player.press("d 5").wait(7).header
    assert player.press("?").wait(60).idle and "2 moves 0:07" in player.press("escape").header
    assert "move" not in start_app("kings", settings="clock = false", clock=True).header


def test_over_ssh_the_clock_sends_nothing_until_a_move(start_app):
    player = start_app("kings", deal=4, clock=True, remote=True, wait_seconds=0).press("d")
    sent = player.app.sent
    assert player.wait(30).app.sent == sent and player.idle and "1 move 0:00" in player.press("right").header
    assert "2 moves 0:30" in player.press("5").header


@pytest.mark.parametrize(
    ("asked", "flags"),
    [
        ({}, ""),
        (
            {"options": {"players": 3}, "level": "easy", "levels": ("hard", "easy")},
            " --set players=3 --level hard,easy",
        ),
        ({"options": find("shithead").rules.presets["pub"]}, " --set preset=pub"),
    ],
)
def test_the_result_gives_a_line_to_copy_with_the_command_for_the_deal(start_app, asked, flags):
    player = play_out(start_app("shithead", deal=4, settings=QUICK, **asked))
    shown = player.words
    line = player.press("y").app.clipboard
    assert line.endswith(f": cardtui shithead --deal 4{flags}") and line in shown and "Copied" in player.status
    assert f"cardtui shithead --deal 4{flags}" in player.words and "iTerm: Option" in player.status


def test_a_position_that_no_number_deals_gets_no_command(start_app):
    player = start_app(**KINGS_TO_WIN | {"record": KINGS_TO_WIN["record"] | {"deal": 4}}).press("d 1")
    assert "--deal" not in player.text and "y copy" not in player.text and not player.press("y").app.clipboard


def test_an_action_whose_key_the_player_has_taken_is_still_in_the_palette(start_app):
    player = start_app("zodiac", deal=4, settings=f'{NO_ANIMATION}[keys]\nundo = "R"').press("d d R")
    assert player.moves == ["draw"] and not player.command("restart").press("y").moves
    assert keys_of(Settings.load(player.settings.path))["restart"] == ()
