import gc

import pytest
from rich.segment import Segment
from textual.strip import Strip

from cardtui.server.ssh.app import avoid_strip_cycles

CUTS = ([7], [7, 80], [3, 7], [0, 3, 5, 7], [3], [80], [])


@pytest.fixture(autouse=True)
def textuals_own_afterwards(monkeypatch):
    monkeypatch.setattr(Strip, "divide", Strip.divide)


def row():
    return Strip([Segment("A♠ "), Segment("10♥ ")])


def garbage_of_dividing(cuts):
    gc.collect()
    gc.disable()
    try:
        row().divide(cuts)
        return gc.collect()
    finally:
        gc.enable()


def test_rows_are_divided_as_textual_divides_them():
    expected = [list(row().divide(cuts)) for cuts in CUTS]
    avoid_strip_cycles()
    assert [list(row().divide(cuts)) for cuts in CUTS] == expected


def test_an_undivided_row_leaves_no_garbage():
    assert garbage_of_dividing([7]), "Textual no longer leaves any, so avoid_strip_cycles can go"
    avoid_strip_cycles()
    assert not garbage_of_dividing([7, 80])
