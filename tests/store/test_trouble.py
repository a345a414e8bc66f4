"""Disks that are full, read-only, locked or stalled, and stores that are damaged or newer."""

import gc
import os
import sqlite3
import subprocess
import sys
import threading
import tracemalloc
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from cardtui.store import database, disk_thread
from tests.store.games import GAME, endings, game


@pytest.fixture
def file(terminal, folder):
    """A store with a win, a game in progress and an achievement."""
    store = terminal()
    store.save(game("won", result="won"))
    store.save(game())
    store.earn(GAME, ["first"])
    assert store.close(10)
    return folder / "games.sqlite"


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as sql, sql:
        return sql.execute(statement).fetchall()


def test_a_full_disk_is_told_and_nothing_is_lost_once_there_is_room(file, terminal, monkeypatch):
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        sql = connect(*arguments, **options)
        sql.execute("PRAGMA max_page_count = 1")
        return sql

    store, told = terminal(), threading.Semaphore(0)
    store.on_change = told.release
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        store.save(game(moves=2000, result="won"))
        assert not store.flush(10)
        assert told.acquire(timeout=10)
        assert store.trouble == "Not being saved: the disk is full."
        assert store.last(GAME).at == 2000
        assert terminal().current(GAME).at == 3
    assert told.acquire(timeout=30), "it tries again by itself"
    assert store.trouble is None
    assert endings(terminal()) == [("won", "won", False), ("a", "won", False)]


LIMITED = """
import os, resource, sys
from pathlib import Path
from cardtui.store.store import Store
from tests.store.games import GAME, game

longer = game(moves=5000)
# Whatever is imported late must be loaded now: after the limit, Python's own files may be out of reach.
with Store(Path(sys.argv[1]), patience=30) as store:
    store.current(GAME)
{limit}
store = Store(Path(sys.argv[1]), patience=30)
before = store.current(GAME).at
store.save(longer)
print(before, store.flush(10), store.current(GAME).at, store.trouble)
"""


def play_limited(folder, limit):
    command = [sys.executable, "-c", LIMITED.format(limit=limit), str(folder)]
    return subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2]).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_a_write_that_the_system_cuts_short_damages_nothing(file, terminal):
    limit = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({file.stat().st_size + 5000},) * 2)"
    assert play_limited(file.parent, limit).startswith("3 False 5000 Not being saved: the disk is full")
    assert terminal().current(GAME).at == 3


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
def test_a_read_only_home_is_read_and_play_goes_on(file):
    # Modes do not bind root, so root plays as nobody, who cannot reach pytest's own folders.
    with TemporaryDirectory() as name:
        copy = Path(name, file.name)
        copy.write_bytes(file.read_bytes())
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        output = play_limited(name, "os.getuid() or os.setuid(65534)")
    assert output == "3 False 5000 Not being saved: the data folder is read-only.\n"


def test_a_lock_held_by_another_program_only_delays_saving(file, terminal, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    store = terminal()
    assert store.refresh()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.save(game(moves=4))
        assert not store.refresh()
        assert "locked" in store.trouble
        assert (store.current(GAME).at, store.earned(GAME)) == (4, {"first"})
    assert store.flush(10)
    assert (store.trouble, terminal().current(GAME).at) == (None, 4)


@pytest.fixture
def stall(monkeypatch):
    """Call it to make the disk hang. It returns an event for when the store is stuck, and one that frees it."""
    stuck, free, connect = threading.Event(), threading.Event(), sqlite3.connect

    def hanging(*arguments, **options):
        stuck.set()
        free.wait()
        return connect(*arguments, **options)

    yield lambda: monkeypatch.setattr(sqlite3, "connect", hanging) or (stuck, free)
    free.set()


def test_nothing_waits_for_a_stalled_disk(file, terminal, stall, monkeypatch):
    monkeypatch.setattr(disk_thread, "STALLED", -1)
    store = terminal(patience=0.01)
    assert store.refresh()
    stuck, free = stall()
    store.save(game(moves=4))
    assert stuck.wait(10)
    store.save(game(moves=5))
    store.set_flag("told", "yes")
    assert (store.current(GAME).at, store.summary(GAME).moves, store.flag("told")) == (5, 5, "yes")
    assert endings(store) == [("won", "won", False)]
    assert store.trouble == "Not being saved: the disk does not answer."
    assert not store.flush(0.01)
    free.set()
    assert store.flush(10)
    assert (store.trouble, terminal().current(GAME).at) == (None, 5)


def test_a_store_that_opens_too_slowly_is_not_taken_for_empty(file, terminal, stall):
    _, free = stall()
    store = terminal(patience=0.01)
    assert store.current(GAME) is None
    assert store.notices() == ["The saved games cannot be read just now. They are kept."]
    free.set()
    assert store.refresh()
    assert store.summary(GAME).id == "a"


def test_a_newer_store_is_left_untouched(file, terminal):
    run_sql(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    store = terminal()
    store.save(game("b", result="won"))
    assert not store.close(10)
    assert "newer cardtui" in store.trouble
    assert endings(store) == [("b", "won", False)]
    assert (file.read_bytes(), os.listdir(file.parent)) == (before, [file.name])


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


def test_what_is_sound_in_a_damaged_store_is_rescued(file, terminal):
    [(page,)] = run_sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_revision'")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)
    first = terminal()
    assert first.current(GAME).at == 3
    assert "set aside" in first.notices()[0]
    second = terminal()
    assert (endings(second), second.earned(GAME)) == ([("won", "won", False)], {"first"})
    assert (second.load("won").result, second.notices()) == ("won", [])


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


def test_a_failing_listener_does_not_stop_saving(file, terminal):
    store = terminal()
    assert store.refresh()
    store.on_change = lambda: 1 / 0
    file.write_bytes(b"junk" * 99)
    store.save(game(moves=4))
    assert store.flush(10)
    assert (terminal().current(GAME).at, endings(terminal())) == (4, [("won", "won", False)])


def test_an_idle_store_leaves_the_disk_alone(file, terminal, stall):
    store = terminal()
    store.save(game(moves=4))
    assert store.flush(10)
    assert store.refresh()
    stuck, _ = stall()
    assert not stuck.wait(0.3)


def test_a_finished_game_leaves_only_its_line_in_memory(terminal):
    store = terminal()

    def memory_after(ids):
        for id in ids:
            store.save(game(str(id), moves=300))
            store.save(game(str(id), moves=301, result="won"))
        assert store.flush(30)
        assert store.refresh()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before = memory_after(range(20))
        assert (memory_after(range(20, 120)) - before) / 100 < 1500
    finally:
        tracemalloc.stop()
