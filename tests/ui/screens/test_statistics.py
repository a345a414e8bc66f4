"""The statistics, the past games and the achievements."""

import time

import pytest

from cardtui.games import find
from tests.store.games import fill
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, resume_at, shithead


@pytest.fixture
def statistics_after(start_app, start_table):
    """Plays games, each a position and its keys, and then opens the statistics."""

    def statistics_after(*games):
        for position, keys in games:
            # The clock runs from the first move.
            first, _, rest = keys.partition(" ")
            resume_at(start_table, position, wait_seconds=0).press(first).wait(30).press(rest).leave()
        return start_app().click("Statistics")

    return statistics_after


def row(player, word):
    return next(
        line.partition(word)[2].split()
        for line in player.text.splitlines()
        if f" {word} " in line and "games" not in line
    )


WIN, LOSS, HELPED = (KINGS_TO_WIN, "d 1"), (KINGS_TO_LOSE, "d"), (KINGS_TO_WIN, "d H H H")


def test_the_figures_the_form_and_assisted_games_apart(statistics_after):
    player = statistics_after(HELPED, WIN, WIN, LOSS, WIN)
    assert "Won 3 of 5 games unassisted (60%)" in player.text
    assert row(player, "unassisted") == ["4", "3", "60%", "1", "2", "0:30", "2"]
    assert row(player, "assisted")[:2] == ["1", "1"]
    assert player.text.count("▲") == 3 and player.text.count("▼") == 1


def test_figures_by_the_opponents_level(statistics_after):
    player = statistics_after((shithead("9H", up1="", down1=""), "a"))
    assert row(player.click("Shithead"), "normal")[:2] == ["1", "1"]


def test_a_past_game_opens_in_the_review_and_keeps_its_result(statistics_after):
    player = statistics_after(WIN, LOSS).press("tab down enter")
    assert "review" in player.header and "of 2" in player.header
    assert "Statistics" in player.press("q").header
    player.press("up enter enter d")
    assert "You lost" in player.text and player.results("kings") == [("won", False), ("lost", False)]


def test_a_game_given_up_opens_in_the_review(start_app):
    player = start_app("kings", deal=4).press("d 5 n y").command("statistics").click(time.strftime("%Y-"))
    assert "move 0 of 2" in player.header


def test_achievements_are_listed_with_progress(statistics_after):
    player = statistics_after(WIN, WIN, WIN).press("tab tab").resize(80, 40)
    lines = {
        each.title: next(line for line in player.text.splitlines() if each.title in line)
        for each in find("kings").achievements()
    }
    assert "3 of 5 wins" in lines["Revolutionary"]
    assert "earned" in lines["Threvolution"] and "earned" not in lines["Suited Up"]


def test_with_no_game_played_there_is_nothing_to_open(start_app):
    player = start_app().click("Statistics").press("down enter enter left")
    assert "No game" in player.text


def test_thousands_of_past_games_are_listed_as_the_player_comes_to_them(start_app):
    fill(start_app.folder / "home", 5000)
    player = start_app()
    past = player.press("s tab").app.focused
    assert " 5000 " in player.text and past.row_count < 500
    for _ in range(30):
        player.burst("down " * 10)
    assert " 4700 " in player.text


def test_statistics_are_reset_after_asking_and_achievements_stay(statistics_after):
    player = statistics_after(WIN, LOSS)
    assert len(player.click("Del reset").press("enter").results("kings")) == 2
    player.click("Del reset").click("Reset them")
    assert player.results("kings") == [] and "No game has been finished" in player.text and player.store.earned("kings")
    [copy] = player.settings.path.parent.glob("before-reset-*.sqlite")
    assert copy.name in player.header
    player.leave()
    assert statistics_after(LOSS).results("kings") == [("lost", False)]
