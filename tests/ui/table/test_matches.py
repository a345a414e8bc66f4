"""Opponents with names and levels of their own, and matches of several rounds."""

import tomllib

import pytest

from tests.ui.table.positions import NO_ANIMATION

QUICK = NO_ANIMATION + 'pace = "instant"\n'


def play_out(player):
    """Seat 1 plays as `normal` does, without the screen."""
    table = player.table.controller.table
    coach = table.game.coach(table.match.rules)
    table.bots.stop()
    while not table.match.outcome:
        for move in coach.play(table.match.view(), "normal", table.match.rng()):
            table.match.play(move)
    return player.call(lambda: table.go_to(1, table.match.at)).wait(10)


def test_each_opponent_gets_a_name_and_a_level_in_the_dialog_and_keeps_them(start_app):
    player = start_app("shithead", deal=4, options={"players": 3}, settings=QUICK).press("n").click("Seats:")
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
    assert [seat[::2] for seat in start_app("shithead").table.controller.table.seats[1:]] == [
        ("Quick fox", "normal"),
        ("", "hard"),
    ]


@pytest.mark.parametrize("game", ["shithead", "machiavelli"])
def test_a_match_keeps_its_tally_and_is_resumed_in_and_between_rounds(start_app, game):
    player = play_out(start_app(game, deal=4, rounds=2, names=("Fox",), options={"players": 3}, settings=QUICK))
    first = player.match.rules.places(player.match.state)
    assert (
        f"You {3 - first[1]}" in player.text and f"Fox {3 - first[2]}" in player.text and "Came last: " in player.text
    )
    player.leave()
    player = start_app(game)
    assert "After round 1 of 2" in player.text
    assert "round 2 of 2" in player.click("n next round").header and not player.match.outcome
    assert "ends a match" in player.press("n").words
    player.press("escape").leave()
    player = play_out(start_app(game))
    second = player.match.rules.places(player.match.state)
    assert "After round 2 of 2" in player.text and f"Fox {6 - first[2] - second[2]}" in player.text
    assert "match" in player.words and len(player.results(game)) == 2
    assert "round 1 of 2" in player.press("n").header and "Fox" in player.text


def test_restarting_a_round_keeps_the_tally_and_one_that_is_over_asks_first(start_app):
    player = play_out(start_app("shithead", deal=4, rounds=3, settings=QUICK))
    assert "leave the tally" in player.press("R").words
    player.press("escape n r R y")
    assert "round 2 of 3" in player.header and len(player.info.rounds.places) == 1 and player.info.assisted


def test_the_result_of_five_in_a_match_fits_the_smallest_window(start_app):
    player = play_out(start_app("shithead", deal=4, rounds=2, options={"players": 5, "reverse": 7}, settings=QUICK))
    assert all(words in player.words for words in ("After round 1 of 2", "Came last: ", "--deal 4"))
    assert player.unreadable(*(f"up{seat}" for seat in range(1, 6))) == []
