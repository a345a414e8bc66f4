import json

import pytest

from cardtui.store.history import History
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
    record = statistics_of(letters)
    assert (record.played, record.won, record.lost, record.streak, record.best_streak) == (
        played,
        won,
        lost,
        streak,
        best,
    )


def test_bests_come_from_unassisted_wins(statistics_of):
    record = statistics_of("LwWWwL")
    assert (record.best_seconds, record.fewest_moves) == (97, 12)
    assert (record.assisted.played, record.assisted.won, record.assisted.best_seconds) == (2, 2, 96)
    assert statistics_of("Lw").best_seconds is None


def test_each_level_has_its_own_record(statistics_of):
    levels = statistics_of("WLWWw", "eheex").by_level
    assert {level: (each.played, each.won, each.streak) for level, each in levels.items()} == {
        "e": (3, 3, 3),
        "h": (1, 0, 0),
    }
    assert statistics_of("WL").by_level == {}


def test_json_holds_the_last_twenty_games_of_every_kind(statistics_of):
    printed = json.loads(json.dumps(statistics_of("W" * 24 + "l", "e" * 25).to_json()))
    assert [game["deal"] for game in printed["recent"]] == list(range(5, 25))
    assert (printed["won"], printed["assisted"]["lost"], printed["by_level"]["e"]["best_streak"]) == (24, 1, 24)
