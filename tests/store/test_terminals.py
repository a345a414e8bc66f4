"""Two terminals at once, and terminals that are killed."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.store.games import GAME, endings, game

# Each move is one line of output, printed once the store says that it is on the disk.
PLAYER = """
import itertools, os, pathlib, sys
from cardtui.store.store import Store
from tests.store.games import game

def play(folder, name, count):
    store = Store(pathlib.Path(folder), timeout=30)
    for number in itertools.islice(itertools.count(1), count):
        store.save(game("shared", moves=number, level=name, extras={"by": name, "moves": number, "pad": "x" * 9000}))
        store.save(game(f"{name}-{number}", result="won"))
        assert store.flush(30), store.trouble
        os.write(1, f"{name} {number}\\n".encode())
"""
RIVAL = PLAYER + "play(sys.argv[1], sys.argv[2], 40)"
# Forking saves starting Python for every kill.
KILLER = (
    PLAYER
    + """
import random, signal, time
game()
rng = random.Random(6)
for name in sys.stdin:
    if not (child := os.fork()):
        play(sys.argv[1], name.strip(), None)
    time.sleep(rng.random() * 0.06)
    os.kill(child, signal.SIGKILL)
    print("killed", os.waitpid(child, 0)[1], flush=True)
"""
)


def start(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=root)


def assert_whole(store, folder):
    if save := store.load("shared"):
        assert (save.extras["by"], save.extras["moves"], save.match().at) == (save.level, save.at, save.at)
        assert store.summary(GAME).moves == save.moves
        with closing(sqlite3.connect(folder / "games.sqlite")) as sql:
            assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert sql.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    assert (store.trouble, store.notices()) == (None, [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork and SIGKILL")
def test_kills_at_random_moments_lose_nothing_that_was_written(terminal, folder):
    written, mid_write, kills = set(), 0, 0
    with start(KILLER, folder) as killer:
        while kills < 60 or not (mid_write and written):
            kills += 1
            assert kills < 2000, "no kill fell inside a write"
            print(f"run{kills}", file=killer.stdin, flush=True)
            while (words := killer.stdout.readline().split())[0] != "killed":
                written.add("-".join(words))
            assert words[-1] == "9"
            mid_write += (folder / "games.sqlite-journal").exists()
            store = terminal()
            assert written <= {result.id for result in store.results(GAME)}
            assert_whole(store, folder)
            store.close()


def test_two_processes_on_one_game_lose_no_result(terminal, folder):
    with start(RIVAL, folder, "one") as one, start(RIVAL, folder, "two") as two:
        assert (one.wait(120), two.wait(120)) == (0, 0)
    store = terminal()
    assert sorted(endings(store)) == sorted(
        (f"{name}-{n}", "won", False) for name in ("one", "two") for n in range(1, 41)
    )
    assert store.load("shared").at == 40
    assert_whole(store, folder)


def test_a_save_reaches_the_disk_unasked(terminal):
    terminal().save(game())
    watcher = terminal()
    for _ in range(2000):
        if watcher.current(GAME):
            return
        time.sleep(0.01)
    pytest.fail("the save was never written")


@pytest.fixture
def both(terminal):
    """Two terminals that have resumed the same game."""
    one, two = terminal(), terminal()
    written(one, game())
    assert two.current(GAME).id == "a"
    return one, two


def written(store, step):
    store.give_up(step) if isinstance(step, str) else store.save(step)
    assert store.flush(10)


@pytest.mark.parametrize("result", ["won", "lost"])
@pytest.mark.parametrize("stale", [game(moves=4), game(seconds=50), "a"], ids=["moves", "quits", "gives up"])
def test_a_stale_terminal_does_not_erase_an_ending(both, terminal, result, stale):
    written(both[0], game(moves=9, result=result))
    written(both[1], stale)
    assert endings(terminal()) == [("a", result, False)]
    assert terminal().load("a", ending=True).at == 9


def test_closing_a_stale_terminal_does_not_take_the_game_back(both):
    written(both[0], game(moves=9))
    written(both[1], game(seconds=50))
    assert [store.current(GAME).at for store in both] == [9, 9]


def test_a_hint_in_one_terminal_assists_the_game_in_the_other(both):
    written(both[0], game(assisted=True))
    written(both[1], game(moves=9, result="won"))
    assert endings(both[1]) == [("a", "won", True)]


def test_a_second_terminal_is_no_free_second_try(both):
    written(both[0], game(moves=4, result="lost"))
    written(both[1], game(moves=9, result="won"))
    assert endings(both[1]) == [("a", "won", True)]


@pytest.mark.parametrize("seed", range(5))
def test_terminals_agree_after_any_play(both, terminal, seed):
    rng = Random(seed)
    for _ in range(40):
        id, fields = rng.choice("abc"), rng.choice([{}, {}, {"result": "won"}, {"result": "lost"}, {"assisted": True}])
        store = rng.choice(both)
        store.give_up(id) if rng.random() < 0.15 else store.save(game(id, rng.randrange(3), **fields))
        if rng.random() < 0.3:
            assert store.flush(10)
    assert all(store.flush(10) for store in both)
    assert all(store.refresh() for store in both)
    views = [(store.results(GAME), store.summary(GAME), store.last(GAME).at) for store in (*both, terminal())]
    assert views[0] == views[1] == views[2]
