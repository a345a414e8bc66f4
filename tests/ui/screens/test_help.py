"""The help, and the list of all commands."""

import re

import pytest

from cardtui.games import find
from cardtui.play.keymap import all_bindable_actions
from cardtui.ui.dialogs.palette import CommandList
from tests.ui.table.positions import GAMES

OWN = {
    "kings": ["draw"],
    "zodiac": ["draw", "seek", "waste", "finish", "rewind"],
    "shithead": ["ready", "take", "gamble"],
    "machiavelli": ["end", "undo-turn", "group", "sort", "shift-left", "find", "skip"],
}
LISTS = {"kings": "the cards still to come", "zodiac": "the cards still to come", "shithead": "in each hand"}


@pytest.mark.parametrize("game", GAMES)
def test_the_help_holds_every_word_of_the_rules_and_no_markup(start_app, game):
    player = start_app(game, deal=4).press("?")
    read = " ".join(player.press(key).words for key in ["home", *["pagedown"] * 10])
    assert set(re.findall(r"\w+", find(game).rules_text())) <= set(re.findall(r"\w+", read))
    assert not re.search(r"\*\*|`|##|\{", read)
    assert player.press("escape").at_the_table


@pytest.mark.parametrize("game", GAMES)
def test_the_help_lists_the_games_own_keys_and_the_mouse(start_app, game):
    text = start_app(game, deal=4, size=(100, 60)).press("?").click("keys and mouse").words
    for action in (*OWN[game], "undo", "hint", "select"):
        assert all_bindable_actions()[action].help in text
    assert LISTS.get(game, "") in text
    assert "double-click" in text and "Ctrl+C" in text


def test_the_help_scrolls_by_wheel_and_keeps_a_held_card(start_app):
    player = start_app("kings", deal=4).press("d ?")
    top = player.text
    player.mouse("wheel-down", (10, 10))
    assert player.text != top and player.press("up up").text == top
    assert player.click("close").held


def test_the_menu_opens_the_rules_of_the_chosen_game(start_app):
    assert "Equator" in start_app().press("down ?").text


def test_typing_narrows_the_commands_and_makes_no_move(start_app):
    player = start_app("kings", deal=4).press("ctrl+p")
    assert "Settings" in player.text
    assert "Settings" not in player.type("dra").text and not player.moves
    assert player.press("enter").moves == ["draw"]
    assert "No matches" in player.press(":").type("zzz").press("enter").text
    assert player.press("escape").at_the_table


def test_commands_by_mouse(start_app):
    assert "Colours" in start_app("kings", deal=4).click("more").click("Settings").text


@pytest.mark.parametrize("game", GAMES)
def test_every_command_of_the_list_does_something(start_table, game):
    options = {"deal": 4, "wait_seconds": 0, "settings": "winnable = false"}
    for action in start_table(game, **options).presenter.actions.available():
        player = start_table(game, home=action.name, **options).press("right")
        before = player.status, player.board, player.cursor
        player.controls.do(action.name)
        player.settle()
        assert player.opened or player.question or (player.status, player.board, player.cursor) != before, action.name
        assert "does nothing" not in player.status, action.name
        player.leave()


def test_the_list_offers_the_available_commands_and_runs_the_one_that_is_chosen(start_app):
    player = start_app("kings", deal=4, wait_seconds=0).press("d 5")
    names = [command.action for command in player.table.commands()]
    assert names == [action.name for action in player.presenter.actions.available()]
    opens = {"unseen": "47 cards", "log": "You draw", "help": "keys and mouse", "statistics": "No game has been"}
    opens |= {"achievements": "Threvolution", "settings": "Colours", "new": "Start a new game"}
    for name, words in {**opens, "back": "Puzzles"}.items():
        assert words in player.burst(": " + "down " * names.index(name) + "enter").words, name
        assert name == "back" or (not player.at_the_table and player.press("escape").at_the_table), name
    assert player.burst("enter : " + "down " * len(names) + "enter").left, "the last command is to quit"


@pytest.mark.parametrize(("typed", "found"), [("help", "Rules and keys"), ("game new", "New game"), ("undo", "Undo")])
def test_commands_are_found_by_whole_words_and_not_by_scattered_letters(start_app, typed, found):
    options = start_app("zodiac", deal=4).press("d :").type(typed).app.screen.query_one(CommandList).rows
    assert [option.text for option in options] == [found]


def test_scattered_letters_find_a_command_if_no_command_holds_the_word(start_app):
    assert "FreeCell" in start_app().command("frcell").header
