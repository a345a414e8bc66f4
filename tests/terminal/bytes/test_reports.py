import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.settings.key_names import read_key
from cardtui.terminal.keys import key_events
from cardtui.terminal.reports import ESCAPE_WAIT, SEQUENCE_WAIT, MouseReport, Paste, Splitter


def heard(*reads, console=False):
    """The key names, mouse reports and pastes in these reads. None stands for a silence longer than the timeout."""
    splitter = Splitter(console)
    reports = [report for read in (*reads, None) for report in (splitter.feed(read) if read else splitter.flush())]
    assert splitter.timeout is None
    return [
        item
        for report in reports
        for item in ([each.key for each in key_events(report, console)] if isinstance(report, str) else [report])
    ]


CASES = [
    (b"dU?7 \r\n\t\x7f\x03", ["d", "U", "question_mark", "7", "space", "enter", "enter", "tab", "backspace", "ctrl+c"]),
    ("åx".encode(), ["å", "x"]),
    (b"\x1b[A\x1bOB\x1b[Z\x1b[5~\x1b[[A\x1b[3$", ["up", "down", "shift+tab", "pageup", "f1", "shift+delete"]),
    (b"\x1b[1;3A\x1b[5;7~\x1b[1;9D", ["escape", "up", "escape", "ctrl+pageup", "escape", "left"]),
    (b"/-+_@\\,", ["slash", "minus", "plus", "underscore", "at", "backslash", "comma"]),
    (b"\x1b[12;1R\x1b[1;1R\x1b[1;0A\x1b[99~d", ["d"]),
    (b"\x1b", ["escape"]),
    (b"\x1b\x1b", ["escape", "escape"]),
    (b"\x1b\x1b[C", ["escape", "right"]),
    (b"\x1bd\x1b\r\x1b\x7f", ["escape", "d", "escape", "enter", "escape", "backspace"]),
    (b"\x1bP1d", ["escape", "P", "1", "d"]),
    (b"\x1bO", ["escape", "O"]),
    (b"\x1b[", ["escape", "left_square_bracket"]),
    (b"\xe5\xffd\xe5d\xed\xa0\x80\xc2\x9b\xe5", ["d", "d"]),
    (b"\x1b[?2026;2$y\x1b[99z\x1b[I\x1bOzd", ["d"]),
    (b"\x1b[<0;1\x1b[A\x1b[1;\x03\x1b[12", ["up", "ctrl+c"]),
    (b"a\x1b[200~dd\x1b[A\xff\x1b[201~b", ["a", Paste("dd[A", "dd\x1b[A"), "b"]),
    (b"\x1b[200~\r\n Zo\xc3\xab\tB \rmore\x1b[201~\x1b[200~\n\x1b[201~", [Paste("Zoë B", "\n Zoë\tB \nmore")]),
    (b"\x1b[200~" + b"x" * 600 + b"\x1b[201~", [Paste("x" * 512, "x" * 600)]),
    (b"\x1b[<0;5;7M\x1b[<32;6;7M", [MouseReport("press", 1, 4, 6), MouseReport("move", 1, 5, 6)]),
    (b"\x1b[<18;5;7M\x1b[<2;5;7m", [MouseReport("press", 3, 4, 6, ctrl=True), MouseReport("release", 3, 4, 6)]),
    (b"\x1b[<65;1;1M\x1b[<35;2;2M\x1b[<128;1;1M", [MouseReport("wheel", 1, 0, 0), MouseReport("move", 0, 1, 1)]),
    (b"\x1b[<0;0;-40m\x1b[<0;4294967295;3m", [MouseReport("release", 1, -1, -1), MouseReport("release", 1, 9999, 2)]),
    (
        b"\x1b[<0;5;7M\x1b[<35;9;9M",
        [MouseReport("press", 1, 4, 6), MouseReport("release", 1, -1, -1), MouseReport("move", 0, 8, 8)],
    ),
    (b"\x1b[34;100;7M\x1b[35;100;7M", [MouseReport("press", 3, 99, 6), MouseReport("release", 3, 99, 6)]),
    (b"\x1b[M \x84d\x1b[M#\x00dq", [MouseReport("press", 1, 99, 67), MouseReport("release", 1, -1, 67), "q"]),
    (b"\x1b[M \xe5d", [MouseReport("press", 1, 196, 67)]),
    (b"\x1b[M \xc2\x84d", [MouseReport("press", 1, 99, 67)]),
    (b"\x1b[M d\x1b[A", ["up"]),
    (b"\x1b[<31;5;7M\x1b[M?%'", [MouseReport("move", 0, 4, 6)] * 2),
    (b"\x1b\t", ["shift+tab"]),
    (b"\x1bf", ["right"]),
    (b"\x1bb", ["left"]),
]


@pytest.mark.parametrize(("data", "expected"), CASES)
def test_input_is_understood_wherever_the_link_splits_it(data, expected):
    assert heard(data) == expected
    assert heard(*(bytes([byte]) for byte in data)) == expected
    for cut in range(1, len(data)):
        assert heard(data[:cut], data[cut:]) == expected


def test_a_chord_is_told_from_esc_and_a_key():
    assert heard(b"\x1bf\x1bf\x1bb") == ["right", "right", "left"]
    assert heard(b"\x1b", None, b"f") == ["escape", "f"]
    assert heard(b"d\x1bf\x1b\t") == ["d", "escape", "f", "escape", "tab"]
    assert heard(b"\x1b\t\r", console=True) == ["shift+tab", "enter"]


XTERM = {"up": "1A", "down": "1B", "right": "1C", "left": "1D", "home": "1H", "end": "1F", "insert": "2~"}
XTERM |= {"delete": "3~", "pageup": "5~", "pagedown": "6~", "f1": "1P", "f2": "1Q", "f3": "1R", "f4": "1S"}
XTERM |= {f"f{n}": f"{code}~" for n, code in enumerate((15, 17, 18, 19, 20, 21, 23, 24), 5)}


@pytest.mark.parametrize(("held", "code"), [("shift+", 2), ("ctrl+", 5), ("ctrl+shift+", 6)])
def test_every_key_that_can_be_bound_can_be_pressed(held, code):
    for name, sent in XTERM.items():
        assert heard(f"\x1b[{sent[:-1]};{code}{sent[-1]}".encode()) == [read_key(held + name)]


def test_keys_with_modifiers_in_rxvt_and_on_the_console():
    names = ["shift+f5", "ctrl+f5", "ctrl+shift+f5", "shift+f12", "ctrl+home", "ctrl+down", "shift+pageup"]
    assert heard(b"\x1b[28~\x1b[15^\x1b[28^\x1b[24$\x1b[7^\x1bOb\x1b[5$") == names
    assert heard(b"\x1b[31~", console=True) == ["shift+f5"]


def test_answers_meant_for_another_program_are_swallowed():
    assert heard(b"\x1b]11;rgb:dd/", b"dd/dd\x1b\\\x1bP>|tmux 3.3\x1b\\u") == ["u"]


def test_only_a_lone_escape_is_waited_for_briefly():
    splitter = Splitter()
    splitter.feed(b"\x1b")
    assert splitter.timeout == ESCAPE_WAIT
    splitter.feed(b"[<0;")
    assert splitter.timeout == SEQUENCE_WAIT


def test_the_late_tail_of_a_sequence_is_not_taken_for_keys():
    assert heard(b"\x1b", None, b"[<35;1;2M") == ["escape", MouseReport("move", 0, 0, 1)]


def test_a_paste_that_never_ends_does_not_lock_the_keyboard():
    assert heard(b"\x1b[200~ddd", None, b"u") == ["u"]
    assert heard(b"\x1b[200~ddd", b"\x03") == ["ctrl+c"]


def test_an_endless_sequence_is_swallowed():
    assert heard(b"\x1b[<0;1;", *[b"9" * 4000] * 5, b"Mu") == ["u"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.binary(min_size=1, max_size=4) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[M", b"\x1b[<", b"1;"])))
def test_keys_work_again_after_any_noise(reads):
    assert heard(*reads, None, b"u")[-1] == "u"
