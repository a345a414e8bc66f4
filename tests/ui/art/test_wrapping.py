import pytest
from rich.cells import cell_len

from cardtui.ui.art.canvas import cells, wrap
from cardtui.ui.art.prose import flowed


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", [""]),
        ("one  two\nthree", ["one two", "three"]),
        ("李明 李明 a", ["李明", "李明 a"]),
        ("unbreakable a", ["unbrea…", "a"]),
    ],
)
def test_a_status_line_is_wrapped_by_its_width_in_cells(text, lines):
    assert wrap(text, 7) == lines


def test_coloured_text_keeps_every_letter_and_its_colour():
    text = (*cells("Zoe\u0308 said ", "one"), *cells("李明李明李明李明 unbreakable", "two"))
    lines = list(flowed(text, 9, "• "))
    shown = ["".join(letter for letter, _ in line) for line in lines]
    assert shown[:2] == ["• Zoe\u0308", "  said"]
    assert all(cell_len(each) == len(line) <= 9 for each, line in zip(shown, lines, strict=True))
    assert [cell for line in lines for cell in line[2:] if cell[0] != " "] == [cell for cell in text if cell[0] != " "]
