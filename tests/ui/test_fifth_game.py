"""A game that is one file and one line in the registry gets the table, saving, help and the rest without more code."""

import io
import re
import signal
import sys

import pytest

from cardtui import games
from cardtui.cli import main
from cardtui.engine import Move, Unreadable
from cardtui.games.layout import Command, Play
from tests.games.conformance import check_game
from tests.ui.fifth_game import LaddersLayout
from tests.ui.monkey import Monkey, run_headless
from tests.ui.table.positions import resume_at

START = {"game": "ladders", "record": {"start": {"piles": {"cell1": "2S AS", "cell2": "3H", "deck": "3S"}}}}
IN_ORDER = {"game": "ladders", "record": {"start": {"piles": {"deck": "3S 2S AS 3H 2H AH 3D 2D AD 3C 2C AC"}}}}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(games, "_MODULES", dict(games._MODULES))
    games.register("ladders", "tests.ui.fifth_game")


@pytest.mark.parametrize("deal", range(1, 6))
def test_it_conforms(deal):
    assert check_game(games.find("ladders"), {}, deal, closely=2, advice=2).outcome


def test_it_gets_the_table_and_the_keys(start_app):
    player = start_app(**START)
    assert "Ladders" in player.header and player.unreadable("") == []
    assert player.press("1 1").by_keys("cell1 > ladder1").press("d").moves == [*["cell1 > ladder1"] * 2, "draw"]
    assert "3♥ is not the next rung" in player.by_keys("cell2 > ladder1").status


def test_it_gets_the_mouse(start_app):
    player = start_app(**START).by_mouse("cell1 > ladder2")
    player.click(player.at("cell1")).click(player.at("ladder2")).click(player.at("deck"))
    assert player.click(player.at("cell1"), times=2).pile("ladder2") == "AS 2S 3S"


def test_it_gets_undo_and_saving(start_table):
    resume_at(start_table, START).press("1 1 1 1 u").leave()
    player = start_table("ladders")
    assert player.pile("ladder1") == "AS" and player.press("U").pile("ladder1") == "AS 2S"
    assert player.press("u u").moves == []


def test_it_gets_hints_an_ending_a_review_and_statistics(start_app):
    player = resume_at(start_app, IN_ORDER).burst("d 1 1 " * 12)
    assert "You won" in player.text and player.results("ladders") == [("won", False)]
    assert "move 24 of 24" in player.press("v").header
    assert "won 24" in player.press("q q").click("Statistics").press("enter tab").words
    player.leave()
    assert start_app("ladders").press("H H").moves == ["draw"]


def test_it_gets_the_help(start_app):
    player = start_app("ladders").press("?")
    assert "build each ladder in suit" in player.words
    assert "draw" in player.press("tab").text


def test_it_is_in_the_menu_for_keys(start_app):
    player = start_app().press("down " * games.names().index("ladders"))
    assert "Climb from ace to three" in player.text
    assert "Ladders" in player.press("enter").header
    assert "Ladders" in start_app().press("/ l a d enter").header


def test_it_is_in_the_menu_for_the_mouse(start_app):
    assert "Ladders" in start_app().click("Ladders").header


def test_the_menu_still_shows_everything_else(start_app):
    text = start_app().text
    assert all(label in text for label in ("Puzzles", "Statistics", "Settings", "q quit"))


def test_random_input_does_not_break_it(tmp_path):
    monkey = Monkey(tmp_path, "ladders", 1)
    monkey.run(50)
    assert monkey.pages["TableScreen"] > 10
    assert run_headless(tmp_path / "headless", "ladders", 200, seed=1) > 0


def test_it_is_played_line_by_line(monkeypatch, capsys):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"help\ndraw\nlook cell1\nhint\ngo\n")))
    with pytest.raises(SystemExit, match="0"):
        main(["ladders", "--plain", "--deal", "1"])
    said = capsys.readouterr().out
    assert "deck: 12 cards face down." in said and re.search(r"You draw (.*)\nYour move.\ncell1: \1", said)


def test_a_record_keeps_its_note_in_a_game_that_takes_no_typed_position(monkeypatch):
    def refuse(*_):
        raise Unreadable("start: this game is only ever dealt")

    monkeypatch.setattr(games.find("ladders").rules, "arrange", refuse)
    assert games.read_record({"game": "ladders", "deal": 3, "note": "mine"}).deal == 3


def test_its_own_key_comes_before_that_of_a_newer_shared_action(start_table, monkeypatch):
    monkeypatch.setattr(LaddersLayout, "commands", lambda *_: [Command("yield", "yield", key="y")])
    monkeypatch.setattr(LaddersLayout, "act", lambda *_: Play((Move("draw"),)))
    assert start_table(**START).press("y").moves == ["draw"]


def test_it_needs_80x24_because_it_does_not_say_that_it_fits_less_and_so_do_its_dialogs(start_app):
    player = start_app(**START, size=(80, 23))
    assert player.words == "This window is too small. It is 80x23, and needs 80x24. With --plain, any size will do."
    assert "too small" in player.resize(80, 24).press("#").resize(60, 20).text
    assert "too small" not in player.resize(80, 24).press("escape q").resize(60, 20).text
