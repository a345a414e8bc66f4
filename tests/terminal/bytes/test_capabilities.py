import io
import subprocess
import sys
from unittest.mock import Mock

import pytest

from cardtui.terminal.capabilities import TRUE_COLOUR, detect
from cardtui.ui.screens.page import Page


def stream(encoding="utf-8"):
    return io.TextIOWrapper(io.BytesIO(), encoding)


@pytest.mark.parametrize(
    ("environ", "colours"),
    [
        ({"TERM": "xterm-256color"}, 256),
        ({"TERM": "tmux-256color"}, 256),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, TRUE_COLOUR),
        ({"TERM": "xterm-kitty"}, TRUE_COLOUR),
        ({"TERM": "xterm"}, 16),
        ({"TERM": "screen"}, 16),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, 16),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts-0"}, 256),
        ({"TERM": "screen.xterm-kitty"}, 16),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts-0"}, 256),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor", "TMUX": "/tmp/tmux-0/default,1,0"}, TRUE_COLOUR),
        ({"TERM": "linux", "COLORTERM": "truecolor"}, 16),
        ({"TERM": "vt100"}, 0),
        ({"TERM": "xterm-mono"}, 0),
        ({"TERM": "xterm-kitty", "NO_COLOR": "1"}, 0),
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, 256),
    ],
)
def test_colours(environ, colours):
    assert detect(environ, stream()).colours == colours


@pytest.mark.parametrize(
    ("environ", "unicode"),
    [
        ({"LANG": "en_GB.UTF-8"}, True),
        ({"LANG": "de_DE.utf8@euro"}, True),
        ({"LANG": "C", "LC_ALL": "en_GB.UTF-8"}, True),
        ({"LANG": "en_GB.UTF-8", "TERM": "linux"}, True),
        ({"LANG": "en_GB.UTF-8", "TERM": "vte-256color"}, True),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "POSIX"}, False),
        ({"LANG": "en_GB.UTF-8", "TERM": "vt100"}, False),
        ({"LANG": "en_GB.UTF-8", "TERM": "vt220-am"}, False),
        ({"LANG": "sv_SE.ISO-8859-1"}, False),
        ({"LANG": "xx.nonsense"}, False),
    ],
)
def test_unicode(environ, unicode):
    assert detect(environ, stream()).unicode is unicode


def test_a_stream_that_is_not_utf8_gets_no_unicode():
    assert not detect({"LANG": "en_GB.UTF-8"}, stream("latin-1")).unicode
    assert not detect({"LANG": "en_GB.UTF-8"}, None).unicode


@pytest.mark.parametrize(
    ("environ", "unicode"),
    [
        ({"LC_ALL": "C"}, False),
        ({"LANG": "C"}, False),
        ({"LANG": "C.UTF-8", "LC_CTYPE": "C"}, False),
        ({"LANG": "C.UTF-8", "LC_CTYPE": "POSIX"}, False),
        ({"LC_CTYPE": "C"}, False),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, True),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8", "PYTHONUTF8": "1"}, True),
        ({"LANG": "C", "LC_CTYPE": "UTF-8"}, True),
        ({"LANG": "xx_XX.UTF-8"}, True),
        ({"LC_CTYPE": "xx_XX.ISO-8859-1"}, False),
        ({}, True),
    ],
    ids=str,
)
@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other locales")
def test_pythons_own_switch_to_utf8_is_seen_through(environ, unicode):
    code = "import cardtui.terminal.local as local; print(local.capabilities().unicode)"
    assert subprocess.check_output([sys.executable, "-c", code], env=environ, text=True) == f"{unicode}\n"


@pytest.mark.parametrize(
    ("environ", "in_tmux"),
    [
        ({"TERM": "xterm-256color", "TMUX": "socket,1,0"}, True),
        ({"TERM": "tmux-256color"}, True),
        ({"TERM": "screen-256color"}, True),
        ({"TERM": "screen", "STY": "1.pts-0"}, False),
        ({"TERM": "xterm-256color"}, False),
    ],
)
def test_the_advice_on_copying_names_tmuxs_setting_only_in_tmux(environ, in_tmux):
    page = Mock(context=Mock(capabilities=detect(environ, stream())))
    advice = Page.copy(page, "a line")
    assert ("set-clipboard on" in advice) == in_tmux and len(advice) <= 78


@pytest.mark.parametrize(
    ("environ", "erases"),
    [
        ({"TERM": "xterm-256color"}, True),
        ({"TERM": "linux"}, True),
        ({"TERM": "screen-256color", "TMUX": "socket,1,0"}, True),
        ({"TERM": "screen-256color"}, False),
        ({"TERM": "xterm-256color", "STY": "1.pts-0"}, False),
        ({"TERM": "vt100"}, False),
        ({}, False),
    ],
)
def test_cells_are_erased_only_where_they_are_known_to_keep_their_colour(environ, erases):
    assert detect(environ, stream()).erases_in_colour is erases
