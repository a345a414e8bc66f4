"""Playing inside tmux, on a server of the test's own."""

import shlex
import shutil
import subprocess
import tempfile

import pytest

from tests.terminal.driver import mouse
from tests.terminal.waiting import exit_code, see, type_in, until

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")


@pytest.fixture
def tmux():
    # tmp_path is not used, because it can be longer than a socket's path may be.
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/conf", "w") as conf:
            conf.write("set -g mouse on\nset -g status off\nset -g default-shell /bin/sh\n")
        command = ["tmux", "-u", "-S", f"{folder}/socket", "-f", conf.name]
        yield command
        subprocess.run([*command, "kill-server"], capture_output=True, check=False)


def test_keys_and_mouse_work_before_and_after_a_reattach(player, tmux):
    # pyte does not know all that tmux would send to an xterm.
    outer = {"TMUX": "", "TERM": "screen-256color"}
    term = player.open([*tmux, "new-session", shlex.join([*player.program, "kings", "--deal", "1"])], env=outer)
    see(term, "Reserve")
    type_in(term, "d5d")
    see(term, "You draw 5♣")
    type_in(term, "\x02d")
    assert exit_code(term) == 0

    term = player.open([*tmux, "attach"], size=(180, 50), env=outer)
    until(term, lambda: "menu" in term.text.splitlines()[49] and "K♦" in term.text)
    card, king = term.find("5♣"), term.find("K♦")
    assert king[0] > 95
    # The bare felt is erased and not written, so this shows that tmux erases in colour.
    assert {term.screen.buffer[40][x].bg for x in (0, 179)} == {term.screen.buffer[2][0].bg} != {"default"}
    type_in(term, mouse(0, card) + mouse(32, king) + mouse(0, king, release=True))
    see(term, "You put 5♣ under K♦")
    type_in(term, "\x03")
    assert exit_code(term) == 0
    assert player.saved_moves() == ["draw", "drawn > reserve1", "draw", "drawn > king4"]
