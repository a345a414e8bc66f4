import json
import sqlite3
from contextlib import closing

from cardtui import games
from cardtui.store.database import FILE_NAME
from cardtui.store.saves import Save, new_id
from cardtui.store.store import Store
from cardtui.terminal.local import data_folder
from tests.cli.samples import KINGS, NEARLY_WON, WINNING


def save(record, moves, at=None, **fields):
    record = games.read_record(record | {"moves": moves})
    with Store(data_folder()) as store:
        store.save(Save(new_id(), "kings", record, len(moves) if at is None else at, **fields))
        assert store.flush(30)


def win(**fields):
    save(NEARLY_WON, WINNING, result="won", over=True, **fields)


def test_a_new_player_has_no_record_and_asking_creates_nothing(cardtui, home):
    [line] = cardtui("stats", "--json").lines
    assert {name: report["played"] for name, report in line.items()} == dict.fromkeys(games.names(), 0)
    assert cardtui("stats").out.count("No game finished yet.") == len(games.names())
    assert "no saved game of Shithead" in cardtui("export", "palace").complaint
    assert list(home.iterdir()) == []


def test_statistics_with_achievements_and_their_progress(cardtui):
    win(seconds=125)
    win(seconds=61)
    win(seconds=5, assisted=True)
    kings = cardtui("stats", "--json").lines[0]["kings"]
    assert (kings["played"], kings["won"], kings["best_seconds"], kings["assisted"]["won"]) == (2, 2, 61, 1)
    progress = {one["title"]: (one["have"], one["need"], one["earned"]) for one in kings["achievements"]}
    assert (progress["Renegade"], progress["Revolutionary"]) == ((1, 1, True), (2, 5, False))
    out = cardtui("stats", "kings").out
    assert all(text in out for text in ("1:01", "W W W", "earned", "2 of 5")) and "Zodiac" not in out


def test_export_prefers_the_game_in_progress_and_leaves_out_moves_undone(cardtui):
    win()
    assert json.loads(cardtui("export", "kings").out)["moves"] == WINNING
    save(KINGS, ["draw", "drawn > king1"], at=1)
    win()
    assert json.loads(cardtui("export", "kings").out) == games.read_record(KINGS | {"moves": ["draw"]}).to_json()


def test_a_store_from_a_newer_release_does_not_pass_for_an_empty_one(cardtui, home):
    win()
    with closing(sqlite3.connect(home / FILE_NAME)) as sql:
        sql.execute("PRAGMA user_version = 999")
    assert "newer cardtui" in cardtui("stats").complaint
    assert "newer cardtui" in cardtui("export", "kings").complaint
