"""Saves for the store's tests. Zodiac's stock can be turned for ever, so a game can be any length."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import cache

from cardtui.engine import Move, Record
from cardtui.games import find
from cardtui.store.rows import COLUMNS
from cardtui.store.saves import Save
from cardtui.store.store import Store

GAME = "zodiac"


@cache
def _dealt(deal):
    rules = find(GAME).rules()
    return Record(rules, rules.deal(deal), (), deal)


def game(id="a", moves=3, deal=7, at=None, **fields):
    at = moves if at is None else at
    record = replace(_dealt(deal), moves=(Move("draw"),) * moves)
    return Save(id, GAME, record, at, moves=at, **{"over": "result" in fields, **fields})


def fill(folder, finished):
    """A store with so many wins, of deals 1 and up, and after them the game "a" in progress."""
    with Store(folder, timeout=30) as store:
        store.save(game("won", result="won"))
        assert store.flush(30)
        copied = COLUMNS.replace("id,", "'won' || n,", 1).replace("deal,", "n,", 1).replace("first_ended,", "n,", 1)
        with closing(sqlite3.connect(folder / "games.sqlite")) as sql, sql:
            numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
            copies = f"SELECT {copied} FROM numbers, games WHERE id = 'won'"
            sql.execute(f"{numbers} INSERT INTO games ({COLUMNS}) {copies}", (finished,))
            sql.execute("DELETE FROM games WHERE id = 'won'")
        store.save(game())
        assert store.flush(30)


def standing(save):
    """Everything in a save, in a form that compares."""
    return save and {
        **{name: getattr(save, name) for name in Save.__dataclass_fields__},
        "record": save.record.to_json(),
    }


def endings(store):
    return [(result.id, result.result, result.assisted) for result in store.results(GAME)]


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as sql, sql:
        return sql.execute(statement).fetchall()


def zero_root_page(file, name):
    [(page,)] = run_sql(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(bytes(4096))
