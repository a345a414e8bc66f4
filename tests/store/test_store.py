"""What is resumed and what counts, wherever the data happens to be."""

import sys
import time

import pytest

from cardtui.store.merge import Summary
from tests.store.games import GAME, endings, game, standing


@pytest.fixture(params=["in one burst", "write by write", "with no disk"])
def play(request, terminal, tmp_path):
    """Takes saves, and ids to give up. Returns a store to ask: a fresh one, unless only memory has the games."""

    def run(*steps):
        if request.param == "with no disk":
            (tmp_path / "file").touch()
            store = terminal(tmp_path / "file" / "data")
        else:
            store = terminal()
        for step in steps:
            store.give_up(step) if isinstance(step, str) else store.save(step)
            if request.param == "write by write":
                assert store.flush(10)
        if request.param == "with no disk":
            assert not store.flush(10)
            return store
        assert store.close(10)
        return terminal()

    return run


WON, LOST = game(moves=5, result="won"), game(moves=5, result="lost")


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        pytest.param([game()], [], id="in progress"),
        pytest.param([game(), WON, WON], [("a", "won", False)], id="a win saved twice"),
        pytest.param([game(), "a", "a"], [("a", "lost", False)], id="given up"),
        pytest.param([game(moves=0), "a"], [], id="given up before a move"),
        pytest.param([game(), game(at=0), "a"], [("a", "lost", False)], id="given up with every move undone"),
        pytest.param([game(counted=False), "a"], [], id="an opened file given up"),
        pytest.param([game(counted=False, result="won")], [], id="an opened file won"),
        pytest.param([WON, game(), "a"], [("a", "won", False)], id="a win undone and left"),
        pytest.param([WON, game(assisted=True)], [("a", "won", False)], id="help after a win"),
        pytest.param([WON, game(), LOST], [("a", "lost", False)], id="a win played on to a loss"),
        pytest.param([LOST, game(assisted=True)], [("a", "lost", True)], id="back from a loss"),
        pytest.param([LOST, game(), WON], [("a", "won", True)], id="back from a loss to a win"),
        pytest.param([game(assisted=True), game(moves=4), WON], [("a", "won", True)], id="assistance sticks"),
        pytest.param([game(result="won", over=False), "a"], [("a", "won", False)], id="out first, then left"),
        pytest.param(["nobody"], [], id="an unknown game given up"),
        pytest.param(
            [LOST, game("b", result="won"), game(), WON],
            [("a", "won", True), ("b", "won", False)],
            id="a game keeps its place in the order",
        ),
    ],
)
def test_a_game_counts_once_by_how_it_finally_ends(play, steps, expected):
    assert endings(play(*steps)) == expected


def test_a_result_holds_the_figures_of_its_ending(play):
    store = play(game(moves=9, result="won", level="hard", seconds=61.5, feats=frozenset({"neat"})), game(seconds=99))
    [result] = store.results(GAME)
    assert result._replace(ended=0)[:10] == ("a", 7, "hard", "won", False, 61.5, 9, 0, {"neat"}, None)


def test_a_game_taken_up_again_can_be_both_resumed_and_reviewed(play):
    store = play(WON, game(moves=2))
    assert standing(store.load("a", ending=True)) == standing(WON)
    assert standing(store.current(GAME)) == standing(game(moves=2))


def test_an_opened_file_sits_above_the_ordinary_game(play):
    store = play(game(), game("file", deal=9, counted=False))
    assert store.summary(GAME) == Summary("file", 9, 3, False)
    assert store.last_deal(GAME) == 7
    store.give_up("file")
    assert store.current(GAME).id == "a"
    assert endings(store) == []


def test_a_deal_that_nobody_moved_in_does_not_displace_a_game(play):
    store = play(game(), game("new", moves=0))
    assert store.current(GAME).id == store.summary(GAME).id == "a"


def test_puzzles_have_their_own_game_in_progress(play):
    store = play(game(), game("puzzle", slot="puzzle", counted=False))
    assert (store.current(GAME).id, store.current(GAME, "puzzle").id, store.current("kings")) == ("a", "puzzle", None)


def test_a_finished_game_is_the_last_but_not_the_current(play):
    store = play(game("old"), game(), "old", WON)
    assert (store.current(GAME), store.summary(GAME)) == (None, None)
    assert standing(store.last(GAME)) == standing(WON)
    assert store.load("old").over


def test_a_parting_save_does_not_reopen_a_game_given_up(play):
    assert play(game(), "a", game(seconds=5)).current(GAME) is None


def test_a_deal_has_been_played_after_a_move_or_a_hint(play):
    store = play(game(deal=1), game("b", deal=2, moves=0), game("c", deal=3, moves=0, assisted=True))
    options = game().record.rules.options
    assert [store.has_played(GAME, deal, options) for deal in (1, 2, 3, 4)] == [True, False, True, False]
    assert store.has_played(GAME, 1, {**options, "from-a-later-release": True})
    assert not store.has_played("kings", 1, {})


def test_the_order_of_games_survives_a_clock_that_goes_back(terminal, monkeypatch):
    first = terminal()
    first.save(WON)
    assert first.close(10)
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    second = terminal()
    assert second.refresh()
    second.save(game("b", result="lost"))
    assert [result.id for result in second.results(GAME)] == ["a", "b"]
    assert (second.last(GAME).id, second.results(GAME)[1].ended) == ("b", 1000)


def test_flags_and_achievements_are_kept_as_plain_text(terminal):
    odd = "'); DROP TABLE facts; --\x1b[0m♠"
    first = terminal()
    first.set_flag(odd, "old")
    first.set_flag(odd, odd)
    first.earn(GAME, ["one", "two"])
    assert first.flag(odd) == odd
    assert first.close(10)
    second = terminal()
    assert (second.flag(odd), second.flag("other")) == (odd, None)
    assert (second.earned(GAME), second.earned("kings")) == ({"one", "two"}, set())


def test_reading_creates_nothing(terminal, folder):
    store = terminal()
    assert (store.last(GAME), store.results(GAME), store.flag("x"), store.load("a")) == (None, [], None, None)
    assert store.close(10)
    assert not folder.exists()
    assert store.trouble is None


def test_a_folder_may_have_any_name(terminal, tmp_path):
    # Windows allows no question mark in a name.
    home = tmp_path / ("a b#%41 ♠" if sys.platform == "win32" else "a b?mode=ro#%41 ♠")
    store = terminal(home)
    store.save(game())
    assert store.close(10)
    assert [path.name for path in home.iterdir()] == ["games.sqlite"]
