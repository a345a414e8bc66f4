import json

import pytest

from cardtui.store.statistics import summarise
from cardtui.store.store import Result

VERDICTS = {"w": "won", "l": "lost", "d": "drawn"}


def run(letters, levels=""):
    """Capitals are unassisted games, and small letters assisted. Each game is quicker and longer than the last."""
    return [
        Result(str(n), n, levels[n : n + 1], VERDICTS[letter.lower()], letter.islower(), 100 - n, 10 + n, n)
        for n, letter in enumerate(letters)
    ]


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
def test_only_unassisted_wins_keep_a_streak_going(letters, played, won, lost, streak, best):
    record = summarise(run(letters))
    assert (record.played, record.won, record.lost, record.streak, record.best_streak) == (
        played,
        won,
        lost,
        streak,
        best,
    )


def test_bests_come_from_unassisted_wins():
    record = summarise(run("LwWWwL"))
    assert (record.best_seconds, record.fewest_moves) == (97, 12)
    assert (record.assisted.played, record.assisted.won, record.assisted.best_seconds) == (2, 2, 96)
    assert summarise(run("Lw")).best_seconds is None


def test_each_level_has_its_own_record():
    levels = summarise(run("WLWWw", "eheex")).by_level
    assert {level: (each.played, each.won, each.streak) for level, each in levels.items()} == {
        "e": (3, 3, 3),
        "h": (1, 0, 0),
    }
    assert summarise(run("WL")).by_level == {}


def test_json_holds_the_last_twenty_games_of_every_kind():
    printed = json.loads(json.dumps(summarise(run("W" * 24 + "l", "e" * 25)).to_json()))
    assert [game["deal"] for game in printed["recent"]] == list(range(5, 25))
    assert (printed["won"], printed["assisted"]["lost"], printed["by_level"]["e"]["best_streak"]) == (24, 1, 24)
