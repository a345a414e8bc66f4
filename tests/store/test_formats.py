"""What any release has stored must open in this one. The samples are never regenerated: add to them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardtui.engine import Match, Move
from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.play.table import Table
from cardtui.settings.settings import GENERAL, Settings
from cardtui.store import schema
from tests.play.contexts import keys_of

SAMPLES = Path(__file__).parents[1] / "data" / "formats"


def install(folder, version):
    folder.mkdir()
    return shutil.copyfile(SAMPLES / f"store-{version}.sqlite", folder / "games.sqlite")


def assert_holds_the_sample(store):
    results = [(each.id, each.deal, each.result, each.assisted, each.seconds) for each in store.results("kings")]
    assert results == [("lost", 1, "lost", False, 40.5), ("given-up", 2, "lost", True, 5)]
    assert store.load("lost").match().outcome.losers == (1,)
    assert (store.earned("kings"), store.flag("visited kings")) == ({"renegade"}, "yes")
    for name in ("kings", "zodiac", "shithead", "machiavelli"):
        save = store.current(name)
        assert (save.id, save.record.deal, save.seconds, save.extras) == (name, 5, 12.5, {"note": [1, 2]})
        match = save.match()
        assert (match.at, [entry.joined for entry in match.entries]) == (5, [False, False, False, True, False, False])
    assert (store.trouble, store.notices()) == (None, [])


@pytest.mark.parametrize("version", range(1, schema.latest() + 1))
def test_a_store_of_every_version_opens(version, terminal, folder):
    install(folder, version)
    assert_holds_the_sample(terminal())


def test_an_older_store_is_migrated_once(terminal, folder, monkeypatch):
    file = install(folder, 1)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("ALTER TABLE games ADD mood TEXT DEFAULT 'calm'",)])
    assert_holds_the_sample(terminal())
    assert_holds_the_sample(terminal())
    with closing(sqlite3.connect(file)) as sql:
        assert schema.version(sql) == len(schema.STEPS)
        assert sql.execute("SELECT DISTINCT mood FROM games").fetchall() == [("calm",)]


def test_a_migration_that_cannot_finish_changes_nothing(terminal, folder, monkeypatch):
    file = install(folder, 1)
    before = file.read_bytes()
    too_big = ("DELETE FROM games", "PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1000000)")
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, too_big])
    store = terminal()
    assert not store.refresh()
    assert (store.trouble, file.read_bytes()) == ("Not being saved: the disk is full.", before)


def test_the_first_settings_file_opens():
    settings = Settings.load(SAMPLES / "settings-1.toml")
    assert settings.problems == []
    assert [settings.value(option.name) for option in GENERAL[:6]] == ["dark", True, True, False, "quick", False]
    assert settings.level(find("shithead")) == "hard"
    assert settings.house_rules(find("shithead")).items() >= {"players": 3, "reverse": "none"}.items()
    assert settings.house_rules(find("machiavelli")).items() >= {"decks": 2, "hand": 12}.items()
    assert (keys_of(settings)["undo"], keys_of(settings)["hint"]) == (("y",), ("i", "ctrl+g"))


def test_a_store_without_the_score_columns_is_read_as_it_is_and_gains_them_with_its_first_write(terminal, folder):
    file = install(folder, 1)
    before, store = file.read_bytes(), terminal()
    assert_holds_the_sample(store)
    assert file.read_bytes() == before
    game = find("klondike")
    table = Table(game, Match.dealt(game.rules({"scoring": "vegas"}), 1), store=store)
    table.play(1, Play((Move(source="column7", target="homeS"),)))
    store.give_up(table.info.id)
    assert store.flush()
    assert_holds_the_sample(again := terminal())
    assert [result.score.points for result in again.results("klondike")] == [-47]


def test_the_first_store_with_scores_opens(terminal, folder):
    install(folder, "1-scores")
    store = terminal()
    [given_up] = store.results("klondike")
    assert given_up.score == (-47, {"draw": 1, "passes": "unlimited", "scoring": "vegas"})
    assert store.current("spider").match().state.score == 499
