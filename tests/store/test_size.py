"""A long history slows nothing that does not need it."""

import sqlite3

from cardtui.store.database import PIECE
from tests.store.games import GAME, fill, game, run_sql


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
                assert store.summary("kings") is None
                store.save(game(moves=4))
        return len(steps)

    assert work_with(20_000) < 2 * work_with(100)


def test_a_long_history_is_read_in_pieces_and_whole(folder, terminal):
    fill(folder, 3 * PIECE + 1)
    store = terminal()
    assert not store.has_results(GAME)
    store.save(game("1", result="lost"))
    assert store.flush(10) and not store.has_results(GAME)
    assert [result.deal for result in store.results(GAME)] == [*range(1, 3 * PIECE + 2), 7]
    assert store.has_results(GAME)


def test_a_store_without_the_indexes_is_read_as_it_is_and_gets_them_with_a_save(file, terminal):
    indexes = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE INDEX%' AND name != 'games_by_revision'"
    names = run_sql(file, indexes)
    for (name,) in names:
        run_sql(file, f"DROP INDEX {name}")
    with terminal() as store:
        assert (store.current(GAME).id, run_sql(file, indexes)) == ("a", [])
        store.save(game(moves=4))
    assert run_sql(file, indexes) == names != []
