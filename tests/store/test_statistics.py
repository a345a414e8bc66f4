import json

import pytest

from cardtui.games import find
from cardtui.store.history import History
from cardtui.store.reset import reset_statistics
from cardtui.store.statistics import Tally
from tests.store.games import GAME, game

VERDICTS = {"w": "won", "l": "lost", "d": "drawn"}


@pytest.fixture
def statistics_of(terminal, tmp_path_factory):
    def play(letters, levels=""):
        """Capitals are unassisted games, and small letters assisted. Each game is quicker and longer than the last."""
        store = terminal(tmp_path_factory.mktemp("store"))
        for n, letter in enumerate(letters):
            ending = {"result": VERDICTS[letter.lower()], "assisted": letter.islower(), "seconds": 100 - n}
            store.save(game(str(n), 10 + n, n, level=levels[n : n + 1], **ending))
            if n == len(letters) // 2:  # The rest are still in the queue.
                assert store.flush(10)
        return store.read_history(GAME, History.statistics)

    return play


@pytest.mark.parametrize(
    ("letters", "played", "won", "lost", "streak", "best"),
    [
        ("", 0, 0, 0, 0, 0),
        ("WWWLWW", 6, 5, 1, 2, 3),
        ("WWDW", 4, 3, 0, 1, 2),
        ("WWlW", 3, 3, 0, 1, 2),
        ("WWwW", 3, 3, 0, 1, 2),
    ],
)
def test_only_unassisted_wins_keep_a_streak_going(statistics_of, letters, played, won, lost, streak, best):
    record = statistics_of(letters).tallies.unassisted
    assert (record.played, record.won, record.lost, record.streak, record.best_streak) == (
        played,
        won,
        lost,
        streak,
        best,
    )


@pytest.mark.parametrize(
    ("letters", "figures", "words"),
    [
        ("w", (1, 1, 0, 1, 1), "Won 1 of 1 game (100%)."),
        ("WWwW", (4, 4, 0, 4, 4), "Won 4 of 4 games (100%), 4 in a row. 3 unassisted wins."),
        ("wwwlWW", (6, 5, 1, 2, 3), "Won 5 of 6 games (83%), 2 in a row. 2 unassisted wins, 2 in a row."),
        ("WwD", (3, 2, 0, 0, 2), "Won 2 of 3 games (67%). 1 unassisted win."),
    ],
)
def test_overall_a_win_is_a_win(statistics_of, letters, figures, words):
    tallies = statistics_of(letters).tallies
    assert (tallies.overall[:5], tallies.in_words) == (figures, words)


@pytest.mark.parametrize(
    ("played", "won", "rate"), [(0, 0, "-"), (1, 1, "100%"), (2, 0, "0%"), (1000, 999, "99%"), (1000, 1, "1%")]
)
def test_a_rate_reads_none_or_all_only_if_that_is_exact(played, won, rate):
    assert Tally(played, won, 0, 0, 0, None, None).rate == rate


def test_bests_come_from_wins_and_the_unassisted_ones_have_their_own(statistics_of):
    overall, unassisted, assisted, _ = statistics_of("LwWWwL").tallies
    assert [(each.best_seconds, each.fewest_moves) for each in (overall, unassisted)] == [(96, 11), (97, 12)]
    assert (assisted.played, assisted.won, assisted.best_seconds) == (2, 2, 96)
    assert statistics_of("Lw").tallies.unassisted.best_seconds is None


def test_each_level_has_its_own_record(statistics_of):
    statistics = statistics_of("WLWWw", "eheex")
    records = {level: (each.overall.played, each.overall.won) for level, each in statistics.by_level.items()}
    assert records == {"e": (3, 3), "h": (1, 0), "x": (1, 1)}
    assert {level: each["streak"] for level, each in statistics.to_json()["by_level"].items()} == {"e": 3, "h": 0}
    assert statistics_of("WL").by_level == {}


@pytest.mark.parametrize(("letters", "streak"), [("", 0), ("WWL", 0), ("WwWW", 2), ("W" * 30, 30), ("W" * 130, 100)])
def test_the_unassisted_streak_is_known_without_reading_the_history(terminal, letters, streak):
    store = terminal()
    for n, letter in enumerate(letters):
        store.save(game(str(n), 1, n, result=VERDICTS[letter.lower()], assisted=letter.islower()))
    store.save(game("from a file", result="lost", counted=False))
    assert store.unassisted_streak(GAME) == streak and store.flush(10)
    assert terminal().unassisted_streak(GAME) == streak
    reset_statistics(store, [find(GAME)])
    assert store.unassisted_streak(GAME) == 0


def test_json_holds_the_last_twenty_games_of_every_kind(statistics_of):
    printed = json.loads(json.dumps(statistics_of("W" * 24 + "l", "e" * 25).to_json()))
    assert [game["deal"] for game in printed["recent"]] == list(range(5, 25))
    assert (printed["won"], printed["assisted"]["lost"], printed["by_level"]["e"]["best_streak"]) == (24, 1, 24)
