"""What any release has stored must open in this one. The samples are never regenerated: add to them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardtui.engine import Match, Move
from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.play.puzzles import Puzzles
from cardtui.play.report import Report, result_in_words
from cardtui.play.table import Table
from cardtui.settings.settings import Settings
from cardtui.store import details, schema
from cardtui.store.history import History
from tests.play.contexts import keys_of
from tests.store.games import run_sql, zero_root_page

SAMPLES = Path(__file__).parents[1] / "data" / "formats"


def install(folder, version):
    folder.mkdir()
    return shutil.copyfile(SAMPLES / f"store-{version}.sqlite", folder / "games.sqlite")


def assert_holds_the_sample(store):
    found = [(each.id, each.deal, each.result, each.assisted, each.seconds) for each in store.results("kings")]
    assert found == [("lost", 1, "lost", False, 40.5), ("given-up", 2, "lost", True, 5)]
    assert store.load("lost").match().outcome.losers == (1,)
    assert (store.earned("kings"), store.flag("visited kings")) == ({"renegade"}, "yes")
    for name in ("kings", "zodiac", "shithead", "machiavelli"):
        save = store.current(name)
        assert (save.id, save.record.deal, save.seconds, save.extras) == (name, 5, 12.5, {"note": [1, 2]})
        match = save.match()
        assert (match.at, [entry.joined for entry in match.entries]) == (5, [False, False, False, True, False, False])
    assert (store.trouble, store.notices()) == (None, [])


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
def test_a_store_of_every_version_opens(version, terminal, folder):
    install(folder, version)
    assert_holds_the_sample(terminal())


def test_an_older_store_is_migrated_once(terminal, folder, monkeypatch):
    file, mood = install(folder, 1), "mood TEXT DEFAULT 'calm'"
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, lambda sql: sql.execute(f"ALTER TABLE games ADD {mood}")])
    assert_holds_the_sample(terminal())
    assert_holds_the_sample(terminal())
    assert run_sql(file, "PRAGMA user_version") == [(len(schema.STEPS),)]
    assert run_sql(file, "SELECT DISTINCT mood FROM games") == [("calm",)]


def test_a_migration_that_cannot_finish_changes_nothing(terminal, folder, monkeypatch):
    file = install(folder, 1)
    before = file.read_bytes()

    def too_big(sql):
        for statement in ("DELETE FROM games", "PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1e6)"):
            sql.execute(statement)

    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, too_big])
    store = terminal()
    assert not store.refresh()
    assert (store.trouble, file.read_bytes()) == ("Not being saved: the disk is full.", before)


@pytest.mark.parametrize(
    ("limit", "cause"), [("max_page_count = 1", "the disk is full"), ("query_only = 1", "the data folder is read-only")]
)
def test_an_older_store_that_cannot_be_written_is_read_and_migrated_later(terminal, folder, monkeypatch, limit, cause):
    file, connect = install(folder, 1), sqlite3.connect
    before = file.read_bytes()

    def limited(name, **options):
        sql = connect(name, **options)
        if name != ":memory:":
            sql.execute(f"PRAGMA {limit}")
        return sql

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", limited)
        assert_holds_the_sample(store := terminal())
        store.set_flag("told", "yes")
        assert (store.flush(10), store.cause, file.read_bytes()) == (False, cause, before)
    assert store.flush(10) and terminal().flag("told") == "yes"
    assert_holds_the_sample(terminal())


@pytest.mark.parametrize("damaged", [False, True], ids=["sound", "damaged"])
def test_the_values_that_only_version_1_had_are_converted(terminal, folder, damaged):
    file = install(folder, 1)
    flags = {"puzzles machiavelli": "1 2 40"}
    for name, value in flags.items():
        run_sql(file, f"INSERT INTO facts VALUES ('flag', '{name}', '{value}')")
    run_sql(
        file,
        "INSERT INTO facts VALUES ('earned puzzles machiavelli', '2', '5'), ('earned puzzles machiavelli', '7', '5')",
    )
    # Kings gets a later game that was dealt while the store was locked. Zodiac has only such a game.
    run_sql(file, "UPDATE games SET slot = 'stand-in' WHERE id = 'zodiac'")
    run_sql(file, "UPDATE games SET slot = 'stand-in', over = 0, played = played + 999 WHERE id = 'given-up'")
    if damaged:
        zero_root_page(file, "games_by_revision")
    store = terminal()
    assert Puzzles(store, find("machiavelli")).solved == {1, 2, 7, 40}
    assert not any(map(store.flag, flags)) and bool(store.notices()) == damaged
    assert_holds_the_sample(store)
    store.give_up("kings")
    assert (store.current("kings").id, store.current("kings").slot) == ("given-up", "")


def test_the_first_settings_file_opens():
    settings = Settings.load(SAMPLES / "settings-1.toml")
    assert settings.problems == []
    names = ("theme", "four-colour", "ascii", "animation", "pace", "winnable")
    assert list(map(settings.value, names)) == ["dark", True, True, False, "quick", False]
    assert settings.level(find("shithead")) == "hard"
    assert settings.house_rules(find("shithead")).items() >= {"players": 3, "reverse": "none"}.items()
    assert settings.house_rules(find("machiavelli")).items() >= {"decks": 2, "hand": 12}.items()
    assert (keys_of(settings)["undo"], keys_of(settings)["hint"]) == (("y",), ("i", "ctrl+g"))


def test_a_store_that_had_no_score_columns_keeps_scores(terminal, folder):
    install(folder, 1)
    store = terminal()
    game = find("klondike")
    table = Table(game, Match.dealt(game.rules({"scoring": "vegas"}), 1), store=store)
    table.play(1, Play((Move(source="column7", target="homeS"),)))
    store.give_up(table.info.id)
    assert store.flush()
    assert_holds_the_sample(again := terminal())
    assert [result.score for result in again.results("klondike")] == [-47]


def test_the_first_store_with_scores_opens(terminal, folder):
    install(folder, "1-scores")
    store = terminal()
    [given_up] = store.results("klondike")
    [variant] = store.read_history("klondike", History.statistics).by_variant
    assert (given_up.score, variant.best_score, variant.bankroll) == (-47, -47, -47)
    assert variant.options == {"draw": 1, "passes": "unlimited", "scoring": "vegas"}
    assert store.current("spider").match().state.score == 499


def played_in(terminal, folder, release):
    """A store in which these games were played with that release itself."""
    install(folder, f"1-played-{release}")
    store = terminal()
    return lambda name: Report.of(find(name), store)


def test_the_games_of_the_first_release_have_placings_and_days(terminal, folder):
    report = played_in(terminal, folder, "first")
    assert report("shithead").statistics.placings == [2, 0, 0, 0]
    assert [result_in_words(each) for each in report("machiavelli").statistics.recent] == ["3rd of 3"]
    kings = report("kings")
    assert (kings.days.done, kings.days_won, kings.statistics.tallies.overall.won) == ({"2027-01-02"}, 1, 1)
    assert terminal().last("kings", "daily").match().outcome.winners == (1,)


def test_the_games_of_the_second_release_have_matches_variants_and_golf_scores(terminal, folder):
    report = played_in(terminal, folder, "second")
    shithead = report("shithead").statistics
    assert [result_in_words(each) for each in shithead.recent] == ["2nd of 4", "2nd of 4", "won", "3rd of 4"]
    assert (shithead.placings, shithead.matches) == ([1, 2, 1, 0], (1, 0))
    assert [row[0] for row in report("shithead").table().rows[2:]] == ["4 players", "against easy", "against normal"]
    assert [(row[0], row[-2]) for row in report("klondike").table().rows[2:]] == [("draw 1", "103"), ("draw 3", "120")]
    golf = report("golf")
    assert ([each.score for each in golf.statistics.recent], golf.days_won) == ([11, 0], 1)
    assert golf.statistics.by_variant[0].best_score == 0


def test_old_games_are_replayed_only_once(terminal, folder, monkeypatch):
    before = played_in(terminal, folder, "second")("shithead").statistics
    monkeypatch.setattr(details, "details_of", lambda *_: pytest.fail("a game was replayed"))
    assert terminal().read_history("shithead", History.statistics) == before


def test_a_store_that_cannot_be_written_has_the_same_figures(terminal, folder):
    report = played_in(terminal, folder, "second")
    assert terminal().refresh()
    with closing(sqlite3.connect(folder / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert report("shithead").statistics.placings == [1, 2, 1, 0]
    assert run_sql(folder / "games.sqlite", "SELECT * FROM details") == []
