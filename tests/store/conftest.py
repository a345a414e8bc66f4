import pytest

from cardtui.store.store import Store
from tests.store.games import GAME, game


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def terminal(folder):
    """Opens a store on the test's folder, as one more terminal would. A busy machine cannot outlast its timeout."""
    opened = []

    def open_store(home=folder, timeout=30):
        opened.append(Store(home, timeout))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close(10)


@pytest.fixture
def file(terminal, folder):
    """A store with a win, a game in progress and an achievement."""
    store = terminal()
    store.save(game("won", result="won"))
    store.save(game())
    store.earn(GAME, ["first"])
    assert store.close(10)
    return folder / "games.sqlite"
