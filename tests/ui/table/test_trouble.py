"""At the table while the store is locked, slow, damaged or not to be written."""

import re
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cardtui import games
from cardtui.store import database
from tests.store.games import fill

FAULTS = Path(__file__).parents[2] / "data" / "faults"


def test_play_goes_on_when_nothing_can_be_saved_and_the_status_says_so(start_app, tmp_path):
    start_app().press("1").leave()
    (database,) = (tmp_path / "home").glob("*.sqlite*")
    with sqlite3.connect(database) as newer:
        newer.execute("pragma user_version = 999")
    player = start_app("kings", deal=4)
    for key in ("d", "right", "5", "right"):
        player.press(key).store.flush(0.2)
        assert "not being saved" in player.status.lower()
    assert len(player.moves) == 2 and "not being saved" in player.press("q").text.lower()


def test_the_player_is_told_when_a_damaged_store_is_set_aside(start_app, tmp_path):
    start_app().press("1").leave()
    (database,) = (tmp_path / "home").glob("*.sqlite*")
    database.write_bytes(b"not a database" * 100)
    player = start_app("kings")
    player.store.flush()
    player.settle()
    assert "damaged" in player.status


def test_play_goes_on_when_the_store_cannot_be_made(start_app, tmp_path):
    (tmp_path / "home" / "games.sqlite").mkdir(parents=True)
    player = start_app("kings", deal=4).press("d")
    assert not player.store.flush(timeout=10)
    assert "not being saved" in player.press("5").status.lower() and len(player.moves) == 2


def test_an_impossible_date_does_not_stop_the_statistics(start_app, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copyfile(FAULTS / "date-bit.sqlite", tmp_path / "home" / "games.sqlite")
    player = start_app().press("s enter tab")
    assert sum(len(re.findall(r"\d{4}-\d\d-\d\d", player.press("right").text)) for _ in games.names()) == 15


def until(player, is_so):
    """The store's thread runs on real time."""
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.01)
        player.settle()
    pytest.fail(player.text)


def test_a_long_history_shows_once_it_is_read(start_app, tmp_path):
    fill(tmp_path / "home", 1600)
    player = start_app()
    assert "Won 1600 of 1600" in player.text
    player = start_app(wait_seconds=None).press("s").wait(0.1, run_jobs=False)
    assert "Reading the saved games" in player.header and "No game" not in player.text
    assert "1600" in player.wait(1).text and "Reading" not in player.header


@pytest.fixture
def locked(start_app, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)

    @contextmanager
    def lock():
        with closing(sqlite3.connect(tmp_path / "home" / "games.sqlite", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    return lock


@pytest.mark.parametrize("game", ["kings", None], ids=["by name", "from the menu"])
def test_the_game_comes_back_as_soon_as_a_locked_store_answers(start_app, locked, game):
    start_app("kings", deal=4).press("d 5").leave()
    with locked():
        player = start_app(game) if game else start_app().press("1")
        assert "Waiting for your saved games: another program has locked" in player.words
        # Keys that are typed meanwhile are not played later.
        player.press("d enter")
    until(player, lambda: "deal 4" in player.header)
    assert len(player.moves) == 2
    player.press("n y").leave()
    assert start_app("kings").results("kings") == [("lost", False)]


@pytest.mark.parametrize("choose", [lambda player: player.press("y"), lambda player: player.click("Play without")])
def test_a_player_who_will_not_wait_plays_unsaved_and_their_own_game_is_kept(start_app, locked, choose):
    start_app("kings", deal=4).press("d 5").leave()
    with locked():
        player = choose(start_app("kings"))
        assert player.press("d").moves == ["draw"] and "Not being saved" in player.status
    assert player.press("5").wait(5).match.deal != 4 and len(player.moves) == 2
    player.leave()
    again = start_app("kings")
    assert again.match.deal == 4 and len(again.moves) == 2 and again.results("kings") == []


def test_a_lock_during_play_holds_nobody_up_and_loses_no_move(start_app, locked):
    player = start_app("kings", deal=4).press("d 5")
    assert player.store.flush()
    with locked():
        player.press("d")
        assert not player.store.refresh()
        assert len(player.press("q enter").moves) == 3
    player.leave()
    assert len(start_app("kings").moves) == 3


def test_the_menu_does_not_take_a_locked_store_for_an_empty_one(start_app, locked):
    start_app("kings", deal=4).press("d 5").leave()
    with locked():
        player = start_app()
        assert "Not played yet" not in player.text
    until(player, lambda: "In progress, 2 moves" in player.text and "●" in player.text)


def test_a_player_can_go_to_the_menu_in_place_of_waiting(start_app, locked):
    start_app("kings", deal=4).press("d 5").leave()
    with locked():
        player = start_app("kings").press("q")
    until(player, lambda: "In progress, 2 moves" in player.text)


def test_a_new_game_is_dealt_after_the_wait_if_there_was_none(start_app, locked):
    start_app("zodiac", deal=4).press("d").leave()
    with locked():
        player = start_app("kings")
    until(player, lambda: "Kill the Kings" in player.header)
    player.press("d").leave()
    assert start_app("kings").moves == ["draw"]


def test_a_store_that_answers_just_too_late_loses_no_game(start_app, monkeypatch):
    start_app("kings", deal=4).press("d 5").leave()
    player = start_app()
    current, answers = player.store.current, [None]
    monkeypatch.setattr(player.store, "current", lambda game: answers.pop() if answers else current(game))
    assert player.press("enter").match.deal == 4 and player.results("kings") == [] and not answers


@pytest.mark.parametrize("game", ["kings", "zodiac"], ids=["in progress", "not in progress"])
def test_a_disk_that_is_always_too_slow_still_gives_its_answer(start_app, monkeypatch, game):
    start_app("kings", deal=4).press("d 5").leave()
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: time.sleep(0.2) or connect(*args, **options))
    player = start_app(game, store_timeout=0.001)
    until(player, lambda: "deal" in player.header)
    assert len(player.moves) == (2 if game == "kings" else 0)
