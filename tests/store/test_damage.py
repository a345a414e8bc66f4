"""Stores that are damaged, and values in them that cannot be."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cardtui import games
from cardtui.store.history import History
from cardtui.store.rows import COLUMNS
from tests.store.games import GAME, endings, fill, game, run_sql, zero_root_page

FAULTS = Path(__file__).parents[1] / "data" / "faults"


def install(folder, name):
    folder.mkdir()
    shutil.copyfile(FAULTS / f"{name}.sqlite", folder / "games.sqlite")


def count_results(store):
    return sum(len(store.results(name)) for name in games.names())


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:5000]], ids=["junk", "cut"])
def test_a_damaged_store_is_set_aside_and_never_overwritten(file, terminal, damage):
    damaged = damage(file.read_bytes())
    for times in (1, 2):
        file.write_bytes(damaged)
        before = set(file.parent.iterdir())
        store = terminal()
        store.save(game("b"))
        assert store.close(10)
        [aside] = set(file.parent.iterdir()) - before
        assert store.notices() == [f"The saved games were damaged, and are set aside as {aside.name}."]
        assert store.notices() == []
        assert [path.read_bytes() for path in file.parent.glob("damaged-*")] == [damaged] * times
        assert terminal().current(GAME).id == "b"


@pytest.mark.parametrize(
    "index", ["games_unfinished", "games_by_ending"], ids=["found on opening", "found in the history"]
)
def test_what_is_sound_in_a_damaged_store_is_rescued(file, terminal, index):
    zero_root_page(file, index)
    first = terminal()
    assert (first.current(GAME).at, len(first.results(GAME))) == (3, 1)
    assert "set aside" in first.notices()[0]
    second = terminal()
    assert (endings(second), second.earned(GAME)) == ([("won", "won", False)], {"first"})
    assert (second.load("won").result, second.notices()) == ("won", [])


@pytest.mark.parametrize("version", [-1, 0, 1])
def test_a_damaged_version_number_loses_nothing(file, terminal, version):
    run_sql(file, f"PRAGMA user_version = {version}")
    store = terminal()
    assert (store.current(GAME).at, endings(store), store.earned(GAME)) == (3, [("won", "won", False)], {"first"})


def test_random_damage_never_stops_play(file, terminal, tmp_path):
    sound, rng = file.read_bytes(), Random(6)
    used = [index for index, byte in enumerate(sound) if byte and index >= 100]
    for attempt in range(40):
        data = bytearray(sound)
        for index in rng.sample(used, rng.choice([1, 3, 30])):
            data[index] = rng.randrange(256)
        home = tmp_path / str(attempt)
        home.mkdir()
        (home / file.name).write_bytes(data)
        with terminal(home) as store:
            store.current(GAME), store.load("won"), store.earned(GAME), store.has_played(GAME, 7, {})
            store.save(game("new", result="won"))
            assert store.flush(10), (attempt, store.trouble)
        with terminal(home) as store:
            assert ("new", "won", False) in endings(store), attempt


@pytest.mark.parametrize("body", ["'{'", "NULL", """replace(CAST(body AS TEXT), '"draw"', '"take"')"""])
def test_an_unreadable_save_is_skipped_but_kept(file, terminal, body):
    with terminal() as store:
        store.save(game("bad"))
    run_sql(file, f"UPDATE saves SET body = {body} WHERE id = 'bad'")
    before = file.read_bytes()
    store = terminal()
    assert (store.current(GAME).id, store.summary(GAME).id, store.load("bad")) == ("a", "a", None)
    assert store.notices() == ["A saved game cannot be read. It is kept, but skipped."]
    assert file.read_bytes() == before


def test_an_unreadable_result_is_left_out(file, terminal):
    run_sql(file, "UPDATE games SET ended_seconds = 'soon' WHERE id = 'won'")
    store = terminal()
    assert (endings(store), store.current(GAME).id) == ([], "a")
    assert store.notices() == ["Some past games cannot be read. They are kept, but left out."]


@pytest.mark.parametrize(("name", "count"), [("last-page-cut", 16), ("page2-zeroed", 16), ("date-bit", 15)])
def test_all_that_can_be_read_is_kept(name, count, folder, terminal):
    install(folder, name)
    with terminal() as store:
        assert count_results(store) == count
    assert count_results(terminal()) == count


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_a_rescue_that_a_full_disk_stops_is_made_by_the_next_start(folder, terminal):
    install(folder, "page2-zeroed")
    command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", sys.executable, "-B", "-m", "cardtui", "stats", "--json"]
    full = subprocess.run(command, env=os.environ | {"CARDTUI_HOME": str(folder)}, capture_output=True, check=True)
    assert sum(each["assisted"]["played"] for each in json.loads(full.stdout).values()) == 16
    assert [path.name[:7] for path in folder.iterdir()] == ["rescue-"]
    with terminal() as store:
        assert count_results(store) == 16
    assert sorted(path.name[:8] for path in folder.iterdir()) == ["damaged-", "games.sq"]
    (folder / "games.sqlite").unlink()
    assert count_results(terminal()) == 0, "it is made only once, so that the player can still start afresh"


def test_a_game_resumes_from_a_rescue_that_cannot_be_written(file, terminal, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    zero_root_page(file, "games_unfinished")
    monkeypatch.setattr("cardtui.store.database._create", full)
    store = terminal()
    assert (store.current(GAME).at, store.trouble) == (3, "Not being saved: the disk is full.")


def test_games_between_two_damaged_pages_are_rescued(folder, terminal):
    fill(folder, 1000)
    file = folder / "games.sqlite"
    data = file.read_bytes()
    pages = [at for at in range(0, len(data), 4096) if data[at] == 13 and data.count(GAME.encode(), at, at + 4096) > 20]
    zero_root_page(file, "games_unfinished")
    data, zeroed = bytearray(file.read_bytes()), (pages[3], pages[-4])
    lost = sum(data.count(GAME.encode(), at, at + 4096) for at in zeroed)
    for at in zeroed:
        data[at : at + 4096] = bytes(4096)
    file.write_bytes(data)
    assert 1000 - lost <= len(terminal().results(GAME)) < 1000


@pytest.mark.parametrize("left", [b"", b"S"])
def test_a_store_that_is_cut_to_nothing_is_told_of_once(file, terminal, left):
    file.write_bytes(left)
    with terminal() as store:
        assert store.current(GAME) is None
        assert store.notices() == ["The file of saved games was found cut to nothing, so what it held is lost."]
    store = terminal()
    assert (store.current(GAME), store.notices()) == (None, [])


@pytest.mark.parametrize("column", COLUMNS.split(", "))
def test_an_impossible_value_costs_one_game_at_most(file, terminal, column):
    with terminal() as store:
        store.save(game("odd", result="lost"))
    sound = file.read_bytes()
    for value in ("-1", "1e300", "9e999", "9223372036854775807", "NULL", "x'ff'", "'['", "'[[]]'"):
        file.write_bytes(sound)
        run_sql(file, f"UPDATE games SET {column} = {value} WHERE id = 'odd'")
        with terminal() as store:
            store.save(game("later", result="won"))
            kept = store.results(GAME)
            json.dumps(store.read_history(GAME, History.statistics).to_json(), allow_nan=False)
            assert (kept[0].id, kept[-1].id, store.current(GAME).id) == ("won", "later", "a"), value
            assert all(0 <= each.ended < 1e11 and 0 <= each.seconds < 1e9 for each in kept), value
            assert store.last(GAME).id == "later", value
