import pytest

from cardtui.store.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def terminal(folder):
    """Opens a store on the test's folder, as one more terminal would. A busy machine cannot outlast its patience."""
    opened = []

    def open_store(home=folder, patience=30):
        opened.append(Store(home, patience))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close(10)
