import pyte
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.terminal.painter import Painter

WIDTH, HEIGHT = 12, 3
STYLES = ["", "1", "7", "1;4;31", "97;104", "39;49", "38;5;1;48;5;0", "1;38;2;0;1;4;48;2;38;48;7", "48;2;38;48;7"]

runs = st.builds("\x1b[{}m{}\x1b[0m".format, st.sampled_from(STYLES), st.text("ab ♥", min_size=1, max_size=3))
lines = st.builds(
    "\x1b[{};{}H{}".format, st.integers(1, HEIGHT), st.integers(1, 4), st.lists(runs, max_size=3).map("".join)
)


def cells(output, width=WIDTH):
    """Whatever is written past the width is cut off."""
    screen = pyte.Screen(4 * width, HEIGHT)
    pyte.Stream(screen).feed(output)
    return [[as_seen(screen.buffer[y][x]) for x in range(width)] for y in range(HEIGHT)]


def as_seen(cell):
    is_bare_space = cell.data == " " and not (cell.reverse or cell.underscore)
    return cell.bg if is_bare_space else cell


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.lists(lines, max_size=4).map("".join), min_size=2, max_size=8))
def test_the_terminal_looks_as_if_it_had_been_sent_everything(frames):
    painter = Painter(WIDTH, HEIGHT)
    assert cells("".join(map(painter.paint, frames))) == cells("".join(frames))


def test_only_what_changes_is_sent():
    painter = Painter(WIDTH, HEIGHT)
    frame = "\x1b[2;1H\x1b[31;42mdeck 31 left\x1b[0m\n\x1b[1;1H"
    painter.paint(frame)
    assert painter.paint(frame) == ""
    assert painter.paint(frame.replace("31 ", "30 ")) == "\x1b[2;7H0\x1b[1;1H"


def test_the_cursor_goes_where_a_frame_leaves_it_even_if_no_cell_changes():
    painter = Painter(WIDTH, HEIGHT)
    painter.paint("\x1b[2;1Hdeck\x1b[1;1H")
    assert painter.paint("\x1b[2;1Hdeck\x1b[3;5H") == "\x1b[3;5H"


def test_a_colour_that_stays_is_not_sent_again():
    frame = "\x1b[1;1H\x1b[31;42ma\x1b[0m\x1b[31;42mb\x1b[0m\x1b[30;42mc\x1b[0m"
    assert Painter(WIDTH, HEIGHT).paint(frame) == "\x1b[1;1H\x1b[0;31;42mab\x1b[30mc"


def test_a_frame_for_a_larger_window_is_clipped():
    assert Painter(3, 1).paint("\x1b[1;1Habcde\nfg") == "\x1b[1;1H\x1b[0mabc"


def test_text_comes_back_after_wide_characters():
    painter = Painter(WIDTH, HEIGHT)
    frames = ["\x1b[1;1Habcde", "\x1b[1;1H王様\x1b[1me\x1b[0m", "\x1b[1;1Habcde"]
    assert cells("".join(map(painter.paint, frames))) == cells(frames[0])


def test_a_space_needs_no_pen_of_its_own_and_no_new_ink():
    painter = Painter(WIDTH, HEIGHT)
    assert painter.paint("\x1b[1;1H\x1b[31;42ma\x1b[33m \x1b[31mb\x1b[0m") == "\x1b[1;1H\x1b[0;31;42ma b"
    assert painter.paint("\x1b[1;2H\x1b[1;35;42m \x1b[0m") == ""


def test_what_is_right_between_two_changes_is_sent_only_if_that_is_shorter():
    painter = Painter(WIDTH, HEIGHT)
    painter.paint("\x1b[1;1Ha-a───a")
    assert painter.paint("\x1b[1;1Hb-b───b") == "\x1b[7Db-b\x1b[3Cb"


@given(st.text("abcd ♥", min_size=40, max_size=40), st.integers(0, 20), st.integers(1, 6))
def test_a_row_that_closes_a_gap_looks_right(row, at, by):
    painter, screen = Painter(40, 1), pyte.Screen(40, 1)
    closed = row[:at] + row[at + by :] + "." * by
    pyte.Stream(screen).feed(painter.paint(f"\x1b[1;1H{row}") + painter.paint(f"\x1b[1;1H{closed}"))
    assert screen.display == [closed]


def test_the_terminal_closes_the_gap_in_a_fan():
    painter = Painter(24, 1)
    painter.paint("\x1b[1;1H|2♥|3♦|4♣|5♠|6♥|7♦|8♣|9♠")
    assert painter.paint("\x1b[1;1H|2♥|4♣|5♠|6♥|7♦|8♣|9♠   ") == "\x1b[1;5H\x1b[3P\x1b[17C   "


def test_no_shape_is_asked_for_the_mouse_pointer():
    assert Painter(WIDTH, HEIGHT).paint("\x1b]22;pointer\x07") == ""


def test_the_bell_gets_through():
    assert Painter(WIDTH, HEIGHT).paint("\x07") == "\x07"


def test_colours_that_take_turns_are_each_sent_once():
    frame = "\x1b[1;1H" + "\x1b[31ma\x1b[0m\x1b[32mb\x1b[0m" * 2
    assert Painter(WIDTH, HEIGHT).paint(frame) == "\x1b[1;1H\x1b[0;31ma\x1b[Ca\b\b\x1b[32mb\x1b[Cb"


def test_the_side_of_a_card_is_written_downwards():
    frame = "".join(f"\x1b[{row};2H|\x1b[{row};9H|" for row in (1, 2, 3))
    down = "|\b\x1bD|\b\x1bD|"
    assert Painter(WIDTH, HEIGHT).paint(frame) == f"\x1b[1;2H\x1b[0m{down}\x1b[1;9H{down}"


def test_the_cursor_steps_to_the_next_row_if_that_is_shorter():
    painter = Painter(WIDTH, HEIGHT)
    assert painter.paint("\x1b[1;5Hab\x1b[2;5Hab\x1b[3;12Hc") == "\x1b[1;5H\x1b[0mab\b\b\x1bDab\x1b[5C\x1bDc"


def test_no_step_is_taken_from_the_last_column():
    frame = f"\x1b[1;{WIDTH}H|\x1b[2;{WIDTH}H|"
    assert Painter(WIDTH, HEIGHT).paint(frame) == f"\x1b[1;{WIDTH}H\x1b[0m|\x1b[2;{WIDTH}H|"


WIDE = 48
stretches = st.builds(
    lambda style, character, length: f"\x1b[{style}m{character * length}\x1b[0m",
    st.sampled_from(STYLES),
    st.sampled_from("   a"),
    st.sampled_from([1, 2, 9, 10, 24]),
)
wide_lines = st.builds("\x1b[{};1H{}".format, st.integers(1, HEIGHT), st.lists(stretches, max_size=6).map("".join))


@settings(max_examples=300)
@given(st.lists(st.lists(wide_lines, max_size=4).map("".join), min_size=1, max_size=4))
def test_a_terminal_that_erases_looks_the_same(frames):
    painter = Painter(WIDE, HEIGHT, can_erase=True)
    assert cells("".join(map(painter.paint, frames)), WIDE) == cells("".join(frames), WIDE)


def test_a_card_is_erased_after_the_felt_around_it_whatever_their_colours():
    for felt, card in ((42, 47), (47, 42)):
        frame = f"\x1b[1;1H\x1b[{felt}m{' ' * 18}\x1b[{card}m{' ' * 12}\x1b[{felt}m{' ' * 18}\x1b[0m"
        sent = Painter(WIDE, HEIGHT, can_erase=True).paint(frame)
        assert sent == f"\x1b[1;1H\x1b[0;{felt}m\x1b[K\x1b[18C\x1b[{card}m\x1b[12X"


def test_spaces_are_sent_to_a_terminal_that_would_erase_to_its_default_colour():
    assert Painter(WIDE, HEIGHT).paint(f"\x1b[1;1H\x1b[42m{' ' * WIDE}\x1b[0m").endswith(" " * WIDE)
