import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest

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
    assert cardtui("stats").out.startswith("No game has been finished yet.")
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


@pytest.mark.parametrize("columns", [50, 66, 80])
def test_the_overview_names_every_game_and_cuts_no_figure_however_narrow_the_window(cardtui, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    win()
    with Store(data_folder()) as store:
        for game in games.load_all():
            store.earn(game.name, [game.achievements()[0].key])
    out = cardtui("stats").out
    table = out.partition("'cardtui stats GAME'")[0].splitlines()[1:]
    assert max(map(len, table)) <= columns and table[1].split()[-2:] == ["unassisted", "achievements"]
    assert all(game.title in out for game in games.load_all())
    assert "Kill the Kings 1 1 100% 1 1 " in " ".join(out.split())


def test_the_overview_leaves_out_the_games_that_were_never_played(cardtui):
    assert "played" not in cardtui("stats").out
    win()
    out = cardtui("stats").out
    assert [game.name for game in games.load_all() if game.title in out] == ["kings"]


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


def reset(cardtui, monkeypatch, answer, *game):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answer)))
    return cardtui("stats", *game, "--reset")


def test_the_headline_is_of_all_games_and_the_json_keeps_its_fields(cardtui):
    win()
    win(assisted=True)
    [figures] = cardtui("stats", "kings", "--json").lines
    assert [figures["kings"][name] for name in ("played", "won", "all_games")] == [1, 1, 2]
    assert [figures["kings"]["overall"][name] for name in ("played", "won", "streak")] == [2, 2, 2]
    assert "Won 2 of 2 games (100%), 2 in a row. 1 unassisted win." in cardtui("stats", "kings").out


def test_a_reset_asks_first_and_keeps_a_copy(cardtui, monkeypatch, home):
    def played():
        return cardtui("stats", "--json").lines[0]["kings"]["played"]

    win()
    for answer in (b"", b"\n", b"no\n"):
        assert "Nothing was reset" in reset(cardtui, monkeypatch, answer).out
    assert "no statistics" in reset(cardtui, monkeypatch, b"y\n", "zodiac").out and played() == 1
    ran = reset(cardtui, monkeypatch, b"Y\r\n", "kings")
    [copy] = home.glob("before-reset-*.sqlite")
    assert ran.status == 0 and str(copy) in ran.out and played() == 0
    win()
    assert played() == 1
    copy.replace(home / FILE_NAME)
    assert played() == 1 and cardtui("export", "kings").status == 0


def test_nothing_is_reset_if_no_copy_can_be_kept(cardtui, monkeypatch, home):
    win()
    monkeypatch.setattr("time.strftime", lambda _: "no/such/folder")
    ran = reset(cardtui, monkeypatch, b"y\n")
    assert ran.status == 2 and "no copy can be kept" in ran.err
    assert cardtui("stats", "--json").lines[0]["kings"]["played"] == 1


def test_export_gives_the_daily_deal_if_that_was_played_last(cardtui):
    save(KINGS, ["draw"])
    save(KINGS, [], slot="daily")
    assert json.loads(cardtui("export", "kings").out)["moves"] == []
    save(KINGS, ["draw"])
    assert json.loads(cardtui("export", "kings").out)["moves"] == ["draw"]
