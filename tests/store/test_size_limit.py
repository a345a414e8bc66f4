"""The limit that a server sets on one player's folder."""

import os

import pytest

from cardtui.engine import Unreadable
from cardtui.games import find
from cardtui.store.reset import reset_statistics
from cardtui.store.store import Store
from tests.store.games import GAME, game

CAUSE = "this server keeps at most 1 MiB for each player"


def large(id, kib):
    return game(id, extras={"note": os.urandom(512 * kib).hex()})


def size_of(folder):
    return sum(path.stat().st_size for path in folder.iterdir())


def test_a_game_that_would_pass_the_limit_is_played_but_not_saved_and_the_player_is_told(folder):
    with Store(folder, 30, max_mib=1) as store:
        store.save(large("first", 500))
        assert store.flush(30)
        store.save(large("second", 2000))
        assert not store.flush(30) and store.trouble == f"Not being saved: {CAUSE}."
        assert store.current(GAME).id == "second"
    with Store(folder, 30, max_mib=1) as store:
        assert store.current(GAME).id == "first" and size_of(folder) <= 2**20


def test_a_folder_that_is_over_the_limit_already_opens_whole_but_gets_no_copy(folder):
    with Store(folder, 30) as store:
        store.save(saved := large("old", 3000))
        assert store.flush(30)
    with Store(folder, 30, max_mib=1) as store:
        assert store.current(GAME).extras == saved.extras
        with pytest.raises(Unreadable, match=f"no copy can be kept: {CAUSE}"):
            reset_statistics(store, [find(GAME)])
    assert [path.name for path in folder.iterdir()] == ["games.sqlite"]
