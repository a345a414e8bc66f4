"""Waiting for conditions on a terminal, with limits that a loaded machine can meet."""

import os
import re
import select
import sys
import time

if sys.platform != "win32":
    import termios
    import tty

LIMIT = 60.0


def until(term, condition):
    """Keep reading the terminal until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + LIMIT
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain:\n{term.text}"
        if not term.read(quiet=0.01, limit=0.2).size:
            time.sleep(0.005)
    return result


def see(term, text):
    until(term, lambda: text in term.text)


def table_of(term):
    """The screen's lines, without the two status lines and the footer."""
    return term.text.splitlines()[:-3]


def type_in(term, data):
    """Send all of `data`, reading meanwhile so that neither side is left waiting for the other."""
    data = data.encode() if isinstance(data, str) else data
    for start in range(0, len(data), 1024):
        until(term, lambda: select.select([], [term.fd], [], 0)[1])
        os.write(term.fd, data[start : start + 1024])


def exit_code(term):
    until(term, lambda: not term.alive())
    term.read(quiet=0)
    return term.exit_code


def modes_on(term):
    """The private modes that the output has left switched on, in the order they were set."""
    modes = {7: True, 25: True}
    for number, switch in re.findall(rb"\x1b\[\?(\d+)([hl])", term.output):
        modes[int(number)] = switch == b"h"
    return [number for number, on in modes.items() if on]


def is_restored(term):
    """The usual screen, with wrapping, a cursor, echo and line editing, and no mouse."""
    cooked = termios.ECHO | termios.ICANON | termios.ISIG
    return modes_on(term) == [7, 25] and termios.tcgetattr(term.fd)[tty.LFLAG] & cooked == cooked
