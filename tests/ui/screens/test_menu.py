"""The menu, from which a game or another page is chosen."""

import pytest

from cardtui.games import find
from cardtui.games.scene import Box
from tests.ui.table.positions import GAMES, KINGS_TO_WIN, SIZES, resume_at


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_game_has_a_picture_and_its_whole_line(start_app, size):
    player = start_app(size=size)
    for game in map(find, GAMES):
        preview = player.within(Box(*player.table.query_one("Preview").region))
        assert game.title in preview and game.blurb in " ".join(preview.replace("│", " ").split()) and "♥" in preview
        player.press("down")


def test_the_menu_shows_the_game_in_progress_and_the_record(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1 n d 5 q")
    assert "In progress, 2 moves" in player.text and "Won 1 of 1" in player.text
    assert len(player.click("Resume").moves) == 2


@pytest.mark.parametrize(("game", "arrows"), [("kings", ""), ("shithead", "down j")])
def test_a_game_is_chosen_by_arrows_number_or_click_and_q_comes_back_to_it(start_app, game, arrows):
    player, title = start_app(), find(game).title
    assert title in player.press(f"{arrows} enter").header
    assert title in player.press("q enter").header
    assert title in player.press(f"q {GAMES.index(game) + 1}").header
    assert title in player.press("q").click(title).header


def test_q_or_a_click_quits_and_esc_does_not(start_app):
    assert start_app().press("q").left and start_app().click("q quit").left
    assert not start_app().press("escape").left


def test_a_double_click_on_a_game_makes_no_move_in_it(start_app):
    player = start_app()
    for x in range(2, 26, 3):
        assert "Kill the Kings" in player.click((x, 2), times=2).header and not player.moves
        player.press("q")
    assert "Machiavelli" in player.click("Machiavelli", times=2).header and not player.held


def test_the_last_game_played_is_one_key_away(start_app, start_table):
    start_table("shithead", deal=4).press("r").leave()
    start_table("zodiac", deal=4).press("d").leave()
    assert start_app().press("enter").moves == ["draw"]


def test_the_achievements_are_one_key_or_click_away(start_app):
    assert "Threvolution" in start_app().press("a").text and "Threvolution" in start_app().click("Achievements").text


def test_a_tall_window_shows_the_achievements_beside_the_game(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1 q")
    assert "Suited Up" not in player.text
    assert "· Suited Up" in player.resize(120, 40).text and player.text.count("★") > 1


def test_the_pointer_chooses_the_game_that_the_buttons_are_for(start_app):
    assert "Zodiac · tutorial" in start_app().hover("Zodiac").click(" Tutorial ").header


def test_the_digits_and_the_statistics_reach_the_games_of_closed_groups(start_app):
    player = start_app()
    assert "Klondike" not in player.text and "Klondike" in player.press("5").header
    assert "Pyramid" in player.press("q 0").header
    assert "Canfield" in player.press("q 1 q s enter left").header


def test_a_double_click_on_the_footers_menu_does_not_quit(start_app):
    player = start_app("kings")
    x, y = player.find("q menu")
    assert not player.click((x + 2, y), times=2).left


def test_the_way_to_the_buttons_may_cross_other_games(start_app):
    player = start_app().hover("Zodiac")
    for words in ("Shithead", "Machiavelli", "Puzzles", " Tutorial "):
        player.mouse("move", words, button=0)
        player.wait(0.05)
    assert "Zodiac · tutorial" in player.wait(5).click(" Tutorial ").header


def test_a_letter_that_the_player_has_given_another_use_in_the_menu_is_not_shown(start_app):
    player = start_app(settings='[keys]\nhelp = "o"\nundo = "p"')
    assert "o Settings" not in player.text and "Settings" in player.text and "p Puzzles" in player.text
    assert "Fiendish" in player.press("p").text
