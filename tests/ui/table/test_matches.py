"""Opponents with names and levels of their own, and matches of several rounds."""

import tomllib

from tests.play.client import play_to_the_end

QUICK = 'pace = "instant"\n'


def play_out(player):
    return player.call(lambda: play_to_the_end(player.controller.table)).wait(10)


def test_each_opponent_gets_a_name_and_a_level_in_the_dialog_and_keeps_them(start_app):
    player = start_app("shithead", deal=4, options={"players": 3}, settings=QUICK).press("n").click("Add people")
    player.press("down down right").click("Rename East").type("You").press("enter")
    assert "what you are called" in player.words
    player.press("backspace backspace backspace").type("Quick fox").press("enter escape")
    assert "mixed" in player.text
    player.press("y")
    assert "Quick fox · normal" in player.text and "West · hard" in player.text and player.info.level == "normal"
    assert "Quick fox is ready" in player.press("r L").text
    player.leave()
    kept = tomllib.loads(player.settings.path.read_text())["shithead"]
    assert (kept["names"], kept["levels"]) == (["Quick fox"], ["normal", "hard"])
    assert [seat[::2] for seat in start_app("shithead").controller.table.seats[1:]] == [
        ("Quick fox", "normal"),
        ("", "hard"),
    ]


def test_the_result_of_five_in_a_match_fits_the_smallest_window_and_leads_to_the_next_round(start_app):
    player = play_out(start_app("shithead", deal=4, rounds=2, options={"players": 5, "reverse": 7}, settings=QUICK))
    assert player.unreadable(*(f"up{seat}" for seat in range(1, 6))) == []
    assert "Round 1 Total" in player.press("tab").words
    assert "Came last: " in player.words and "--deal 4" in player.words
    assert "round 2 of 2" in player.click("n next round").header
    assert "ends a match" in player.press("n").words
