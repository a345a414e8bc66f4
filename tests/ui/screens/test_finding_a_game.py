"""The menu's groups, finding a game by typing, and opening a game by pasting it."""

import json

import pytest

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.engine.cards import codes
from cardtui.terminal.keys import Pasted

TITLES = [games.find(name).title for name in games.names()]


def rows(player):
    return [row.text.strip() for row in player.table.query_one("MenuList").rows]


def test_the_main_games_are_on_top_and_then_those_played_lately(start_app, start_table):
    for name in ("golf", "canfield", "zodiac", "thieves", "pyramid"):
        start_table(name, deal=4).press("d").leave()
    player = start_app()
    assert rows(player)[3:10] == [
        "4 Machiavelli",
        "Hearts",
        "Played lately",
        "0 Pyramid",
        "Forty Thieves",
        "Canfield",
        "+ Classics",
    ]
    assert "Settings" in player.text and player.press("enter").moves[0] == "draw" and "Pyramid" in player.header


def test_the_arrows_visit_every_game_in_either_direction(start_app):
    player = start_app()
    assert [player.press("down").table.game.title for _ in TITLES[1:]] == TITLES[1:]
    player = start_app().press("tab")
    assert [player.press("up").table.game.title for _ in TITLES[:7]] == TITLES[::-1][:7]


def test_a_click_opens_a_group_and_a_tall_window_has_none_closed(start_app):
    assert "Easthaven" in start_app().click("Hidden cards").click("Easthaven").header
    assert not any(row.startswith("+") for row in rows(start_app(size=(120, 45))))


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("forty", "Forty Thieves"),
        ("/tow", "Seahaven"),
        ("pyr", "Pyramid"),
        ("sco", "Scorpion"),
        ("dozen", "Dozen"),
        ("rus", "Russian"),
        ("klo", "Klondike"),
    ],
)
def test_typing_finds_a_game_even_if_its_first_letter_opens_a_page(start_app, typed, title):
    player = start_app().burst(" ".join(typed)).press("enter")
    assert player.at_the_table and title in player.header


def test_a_later_key_belongs_to_the_page_that_the_letter_opened(start_app):
    assert "Statistics" in start_app().press("s h").header
    assert "Achievements" in start_app().burst("s a").header


def test_a_file_with_a_mistake_is_told_of_once_and_the_others_are_listed(start_app):
    def faulty():
        raise Unreadable("patiences/faulty.toml: columns.count is missing")

    games.register_own(lambda: {"faulty": faulty})
    player = start_app()
    assert "columns.count is missing" in player.text and "columns.count" not in player.press("1 q").text


def paste(player, text):
    player.send(Pasted(text.splitlines()[0], text)).settle()
    return player


def test_a_pasted_board_is_offered_and_leaves_the_game_in_progress_as_it_was(start_app):
    rules = games.find("freecell").rules()
    board = "\n".join(codes(rules.deal(617)[name]) for name in rules.piles.columns)
    player = paste(start_app("kings", deal=1).press("d"), board)
    assert "Open what you pasted?" in player.text and player.press("escape").moves == ["draw"]
    assert paste(player, board).press("y").match.state == rules.deal(617)
    assert player.press("q 1").moves == ["draw"]


def test_a_pasted_record_may_carry_its_own_rules(start_app):
    rules = {
        "title": "Pasted",
        "columns": {"count": 4, "face-up": 1, "build": "any", "lift": "run"},
        "stock": {"draw": 3},
    }
    player = paste(start_app(), json.dumps({"game": "custom", "rules": rules, "deal": 7, "moves": ["draw"]}, indent=2))
    assert "Pasted, deal 7, after 1 move." in player.text
    assert player.press("y d q").press("enter").moves.count("draw") == 2 and "Pasted" in player.header


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ddd", "neither a board nor a record"),
        ('{"game": "golf", "deal": 1, "moves": ["waste > stock"]}', "move 1 (waste > stock) is refused"),
        ('{"game": "golf", ', "cut short"),
    ],
)
def test_any_other_paste_is_explained_and_makes_no_move(start_app, text, said):
    player = paste(start_app("klondike", deal=1, settings="auto-home = false"), text)
    assert said in " ".join(player.text.split()) and player.moves == []
