import pytest

from cardtui.engine.errors import printable, quoted
from cardtui.engine.words import count, is_typo_for, listed


def test_count_and_listed():
    assert [count(n, "card") for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]


@pytest.mark.parametrize("typed", ["mvoes", "omves", "movse", "move", "oves", "movies", "movess", "mobes", "movez"])
def test_one_typo(typed):
    assert is_typo_for(typed, "moves")


@pytest.mark.parametrize("typed", ["moves", "notes", "mov", "vomes", "", "movement"])
def test_not_one_typo(typed):
    assert not is_typo_for(typed, "moves")


def test_foreign_text_is_short_and_harmless():
    assert printable("a\x1b[2J\n\x9b\u202e\udcff♥") == r"a\x1b[2J\n\x9b\u202e\udcff♥"
    assert quoted("x" * 100) == '"' + "x" * 40 + '..."'
