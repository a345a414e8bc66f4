"""The settings page, rebinding keys, and bad values in the settings file."""

import sys
import tomllib

import pytest

from cardtui.play.keymap import all_bindable_actions
from cardtui.settings.settings import GENERAL, GENERAL_WORDS
from cardtui.terminal.filter import to_ascii
from cardtui.ui.art.themes import Inks
from tests.play.contexts import keys_of
from tests.ui.table.positions import kings


def saved_settings(player):
    return tomllib.loads(player.settings.path.read_text())


def rebind(player, action, key):
    return player.click("Keys").burst("down " * list(all_bindable_actions()).index(action) + f"enter {key}")


def test_each_setting_is_changed_by_key_and_by_click_and_kept(start_app):
    player = start_app(settings="# mine\n", clock=True, animation=True).click("Settings")
    for option in GENERAL:
        assert saved_settings(player.press("right"))[option.name] != option.default
        assert "# mine" in player.settings.path.read_text()
        y = player.find(GENERAL_WORDS[option.name])[1]
        player.click((to_ascii(player.text).splitlines()[y].index("<"), y))
        assert saved_settings(player)[option.name] == option.default
        player.press("down")


def test_a_change_takes_effect_at_once_and_the_game_goes_on(start_app):
    player = start_app("zodiac", deal=4).press("d w").command("settings")
    player.next_value("Colours").next_value("Show if a deal is winnable")
    player.next_value("Plain ASCII only").press("escape")
    assert player.rows[1][0][1].bgcolor == Inks("dark", 256).style("").bgcolor and player.text.isascii()
    assert "winnable" not in player.header and player.held and player.moves == ["draw"]


def test_level_and_house_rules_hold_for_the_next_game(start_app):
    player = (
        start_app()
        .click("Settings")
        .click("House rules")
        .next_value("Opponents")
        .next_value("Players")
        .press("escape 3")
    )
    assert "hard" in player.header and player.match.rules.seats == 3
    assert saved_settings(player)["shithead"] == {"level": "hard", "players": 3}


def test_a_rebound_key_works_and_is_shown_everywhere_and_kept(start_app):
    player = rebind(start_app(**kings()).command("settings"), "draw", "p").press("escape")
    assert "p draw" in player.text and "Press p " in player.status
    assert not player.press("d").moves and player.press("p").moves == ["draw"]
    assert "p draw" in player.press("?").words
    assert "press p" in start_app("kings", tutorial=True).words


def test_a_key_that_another_action_needs_is_refused(start_app):
    player = rebind(start_app().click("Settings"), "draw", "a")
    assert "only key for obvious" in player.status and keys_of(player.settings)["draw"] == ("d",)


def test_an_action_that_loses_its_key_is_named_and_stays_in_the_list_of_commands(start_app):
    player = rebind(start_app().click("Settings"), "draw", "u")
    assert "undo has no key now" in player.status
    player.leave()
    player = start_app("zodiac", deal=1).press("u")
    assert player.moves == ["draw"] and player.command("undo").moves == []


@pytest.mark.parametrize("key", ["1", "escape"])
def test_numbers_and_esc_are_not_taken(start_app, key):
    player = rebind(start_app().click("Settings"), "draw", key)
    assert keys_of(player.settings)["draw"] == ("d",) and "Settings" in player.header


def test_a_letter_that_is_bound_no_longer_numbers_a_card(start_table):
    player = start_table("kings", settings='[keys]\nhint = "b"')
    assert "b" in start_table("kings", home="other").keymap.numbers and "b" not in player.keymap.numbers


def test_no_binding_locks_the_player_out_and_all_can_be_put_back(start_app):
    player = start_app(settings='[keys]\nselect = "p"\ncancel = "o"\nup = "i"\ndown = "b"').click("Settings")
    player.click("Keys").press("up enter escape")
    assert "Settings" not in player.header and "Kill the Kings" in player.press("1").header
    assert not saved_settings(player).get("keys")


@pytest.mark.parametrize("game", [None, "kings"])
def test_a_bad_value_is_named_with_the_choices_and_falls_back_alone(start_app, game):
    player = start_app(game, settings='theme = "pink"\npace = "slow"')
    assert all(word in player.status for word in ("theme", "pink", "felt", "terminal"))
    assert (player.settings.theme, player.settings.pace) == ("felt", "slow")


def test_a_bad_value_is_still_on_the_menu_at_the_second_frame(start_app):
    player = start_app(settings='theme = "pink"\npace = "brisk"')
    frames = [player.status for _ in range(3)]
    assert "pink" in frames[0] and frames[0] == frames[2]
    assert "brisk" in frames[0] + player.press("right").status


def test_an_unparsable_file_is_never_overwritten_and_the_player_is_told(start_app):
    player = start_app(settings="theme = = 1").press("right").click("Settings").next_value("Colours")
    assert "not saved" in player.status and player.settings.theme == "dark"
    assert player.settings.path.read_text() == "theme = = 1"


@pytest.mark.parametrize("game", [None, "kings"])
def test_markup_and_escape_codes_in_the_file_stay_text(start_app, game):
    player = start_app(game, settings='theme = "[red]x[/]\\u001b[2J{draw}"')
    for _ in range(2):
        assert "[red]x[/]" in player.status and "[2J{draw}" in player.status
        assert player.text.replace("\n", "").isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no escape code in a name")
def test_markup_escape_codes_and_wide_glyphs_in_a_folders_name_or_typed_stay_text(start_app):
    player = start_app("kings", home="[b]\x1b[31m牌", size=(200, 24)).press(":").type("[i]牌")
    assert "[i]牌" in player.app.sent
    player.press("escape").command("settings")
    assert "[b]\\x1b[31m牌/settings.toml" in player.app.sent and "\x1b[31m" not in player.app.sent


def test_the_players_keys_work_on_every_screen_and_esc_and_the_arrows_still_do(start_app):
    keys = '[keys]\nselect = ","\ncancel = "é"\ndown = "f2"\nnew = "\'"\nback = "p"\ndraw = "\\""'
    player = start_app(settings=keys)
    assert "Zodiac" in player.press("down \x1bOQ up ,").header
    assert player.press('"').moves == ["draw"]
    for close in ("é", "escape", "'", "p"):
        assert "Start a new game" in player.press("'").text and player.press(close).at_the_table
    assert "p quit" in player.press("p").text and player.press("p").left


def test_the_four_colour_deck_shows_at_once_on_a_table_that_lay_beneath(start_app):
    player = start_app("kings", deal=4)
    before = player.rows
    assert player.command("settings").next_value("Four-colour deck").press("escape").rows[:-3] != before[:-3]
    assert player.command("settings").next_value("Four-colour deck").press("escape").rows[:-3] == before[:-3]
