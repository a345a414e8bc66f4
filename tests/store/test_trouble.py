"""Disks that are full, read-only, locked or stalled, and stores that are newer."""

import gc
import inspect
import os
import sqlite3
import subprocess
import sys
import threading
import time
import tracemalloc
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from cardtui.store import database, worker
from cardtui.store.store import Store
from tests.store.games import GAME, endings, game, run_sql

NEWER = "the saved games are from a newer cardtui, and are left alone"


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
from pathlib import Path, PurePosixPath, PureWindowsPath
from cardtui.store.store import Store
from tests.store.games import GAME, game

longer = game(moves=5000)
# Whatever is imported late must be loaded now: after the limit, Python's own files may be out of reach.
with Store(Path(sys.argv[1]), timeout=30) as store:
    store.current(GAME)
{limit}
store = Store(Path(sys.argv[1]), timeout=30)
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

    def hanging(name, **options):
        if name != ":memory:":
            stuck.set()
            free.wait()
        return connect(name, **options)

    yield lambda: monkeypatch.setattr(sqlite3, "connect", hanging) or (stuck, free)
    free.set()


def test_nothing_waits_for_a_stalled_disk(file, terminal, stall, monkeypatch):
    monkeypatch.setattr(worker, "SILENT_AFTER", -1)
    store = terminal(timeout=0.01)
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
    store = terminal(timeout=0.01)
    assert store.current(GAME) is None
    assert store.notices() == ["The saved games cannot be read just now. They are kept, and will come back."]
    free.set()
    assert store.refresh()
    assert store.summary(GAME).id == "a"


def test_the_listener_hears_when_a_locked_store_answers(file, terminal, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    answered = threading.Event()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = terminal()
        assert (store.current(GAME), store.is_answering) == (None, False)
        store.on_change = lambda: store.is_answering and answered.set()
    assert answered.wait(30), "nobody has to ask again"
    assert store.current(GAME).id == "a"


def test_a_store_that_is_locked_only_for_writing_is_read(file, terminal, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = terminal()
        store.set_flag("told", "yes")
        assert not store.flush(0.2)
        assert (store.current(GAME).id, store.is_answering, store.is_busy()) == ("a", True, False)
        assert "locked" in store.trouble


def test_a_store_is_busy_only_while_it_is_locked(file, terminal, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    answered = threading.Event()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store, closed = terminal(), terminal()
        assert store.is_busy() and "locked" in store.cause
        assert closed.close() and not closed.is_busy()
        store.on_change = lambda: store.is_answering and answered.set()
    assert answered.wait(30) and not store.is_busy()
    run_sql(file, "PRAGMA user_version = 99")
    assert not store.refresh() and not store.is_busy() and store.cause == NEWER


def test_by_default_a_lock_is_found_before_the_disk_counts_as_silent():
    assert inspect.signature(Store).parameters["timeout"].default > database.LOCK_WAIT


def test_a_disk_that_is_always_too_slow_is_not_busy_for_ever(file, terminal, monkeypatch):
    connect, answered = sqlite3.connect, threading.Event()
    monkeypatch.setattr(sqlite3, "connect", lambda *args, **options: time.sleep(0.3) or connect(*args, **options))
    store = terminal(timeout=0.001)
    store.on_change = answered.set
    assert store.is_busy() and answered.wait(30)
    assert not store.is_busy() and store.current(GAME).id == "a"
    assert store.current("kings") is None and not store.is_busy()
    assert store.refresh()


def test_playing_without_saving_leaves_the_file_alone_even_once_it_is_free(file, terminal, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    before = file.read_bytes()
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = terminal()
        assert store.is_busy()
        store.stop_saving()
    assert (store.is_busy(), store.current(GAME), store.notices()) == (False, None, [])
    store.save(game("b", result="won"))
    store.save(game("c"))
    assert (store.current(GAME).id, endings(store)) == ("c", [("b", "won", False)])
    assert (store.trouble, store.close(10)) == ("Not being saved: you chose to play without saving.", False)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (game("b"), [f"Your latest moves were not saved: {NEWER}."]),
        (game("b", moves=0), []),
    ],
)
def test_closing_tells_of_moves_that_are_lost(file, terminal, last, words):
    run_sql(file, "PRAGMA user_version = 99")
    store = terminal()
    store.save(last)
    assert not store.close(10)
    assert store.exit_messages() == words


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\server\share\a b\games.sqlite"), "file:////server/share/a%20b/games.sqlite?mode=rw"),
        (PureWindowsPath(r"C:\Users\é\games.sqlite"), "file:///C:/Users/%C3%A9/games.sqlite?mode=rw"),
        (PurePosixPath("/home/a?b/games.sqlite"), "file:///home/a%3Fb/games.sqlite?mode=rw"),
    ],
)
def test_an_address_has_no_host(path, address):
    assert database.uri_of(path, "rw") == address


def test_failing_to_open_is_no_damage(file, terminal, monkeypatch):
    before = file.read_bytes()
    monkeypatch.setattr(database, "uri_of", lambda path, mode: f"file://server{path}?mode={mode}")
    store = terminal()
    store.save(game("b"))
    assert not store.close(10)
    assert store.trouble == "Not being saved: the file of saved games cannot be opened."
    assert (file.read_bytes(), os.listdir(file.parent)) == (before, [file.name])


def test_a_newer_store_is_left_untouched(file, terminal):
    run_sql(file, "PRAGMA user_version = 99")
    before = file.read_bytes()
    store = terminal()
    store.save(game("b", result="won"))
    assert not store.close(10)
    assert "newer cardtui" in store.trouble
    assert endings(store) == [("b", "won", False)]
    assert (file.read_bytes(), os.listdir(file.parent)) == (before, [file.name])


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


def test_a_finished_game_leaves_nothing_in_memory(terminal):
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
        assert (memory_after(range(20, 120)) - before) / 100 < 300
    finally:
        tracemalloc.stop()
