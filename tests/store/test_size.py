"""A long history slows nothing that does not need it."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.store.games import GAME, fill, game


def test_resuming_and_dealing_take_the_same_work_whatever_the_history(tmp_path, terminal, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        sql = connect(*arguments, **options)
        sql.set_progress_handler(lambda: steps.append(1), 100)
        return sql

    def work_with(finished):
        fill(tmp_path / str(finished), finished)
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            with terminal(tmp_path / str(finished)) as store:
                assert (store.current(GAME).id, store.last_game(), store.last_deal(GAME)) == ("a", GAME, 7)
                assert [store.has_played(GAME, deal, {}) for deal in (5, 999_999)] == [True, False]
                assert (store.summary("kings"), store.last(GAME, "people"), store.last_slot(GAME)) == (None, None, "")
                store.save(game(moves=4))
        return len(steps)

    assert work_with(20_000) < 2 * work_with(100)


def test_a_long_history_is_read_whole_or_by_the_page(folder, terminal):
    fill(folder, 1500)
    store = terminal()
    store.save(game("1", result="lost"))
    assert [result.deal for result in store.results(GAME)] == [*range(1, 1501), 7]
    page = store.results(GAME, 3, skip=100)
    assert [result.deal for result in page] == [1399, 1400, 1401]


def test_lookups_and_saves_go_on_while_the_history_is_read(file, terminal):
    store, reading, finish = terminal(), threading.Event(), threading.Event()
    reader = threading.Thread(target=store.read_history, args=(GAME, lambda _: reading.set() or finish.wait(60)))
    reader.start()
    try:
        assert reading.wait(10)
        store.save(game(moves=4))
        assert store.flush(10)
        assert (store.load("won").result, store.current(GAME).at, store.trouble) == ("won", 4, None)
    finally:
        finish.set()
        reader.join()
    assert store.flush(10) and terminal().current(GAME).at == 4


def test_many_threads_can_use_one_store(terminal):
    store = terminal()

    def play(name):
        for number in range(1, 11):
            store.save(game(f"{name}{number}", result="won"))
            assert store.load(f"{name}{number}").result == "won"
            assert sum(result.id.startswith(name) for result in store.results(GAME)) == number
            store.earn(GAME, [f"{name}{number}"])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(play, "abcd"))
    assert store.flush(10)
    assert (len(terminal().results(GAME)), len(terminal().earned(GAME))) == (40, 40)
