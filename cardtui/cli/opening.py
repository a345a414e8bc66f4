"""`cardtui open`."""

import os
import sys
from contextlib import suppress

import click

from cardtui.cli.output import ILLEGAL, Output, standard_input
from cardtui.cli.parameters import FILE, ascii_option, plain_option
from cardtui.cli.playing import start
from cardtui.files.records import STDIN, file_label, load_record
from cardtui.play.request import Request


@click.command("open", short_help="Play on from a record, or step through a finished one.")
@click.argument("file", type=FILE)
@ascii_option
@plain_option
@click.pass_obj
def open_record(out: Output, file: str) -> int:
    """Play on from a record, or step through a finished one. FILE may be - for standard input."""
    record = load_record(file, standard_input())
    _, refused = record.replay()
    if refused:
        out.error(f"{file_label(file)}: {record.explain(refused)}")
        return ILLEGAL
    if file == STDIN:
        _take_keyboard()
    return start(Request(record.rules.name, record=record, ascii=out.asked_for_ascii), out)


def _take_keyboard() -> None:
    """Read keys from the controlling terminal, if there is one, because standard input was used for the record."""
    for name in _names_of_the_terminal():
        with suppress(OSError):
            keyboard = os.open(name, os.O_RDWR)
            os.dup2(keyboard, 0)
            os.close(keyboard)
            return


def _names_of_the_terminal() -> list[str]:
    if sys.platform == "win32":
        return ["CONIN$"]
    # The terminal's own name comes first, since every event loop can watch it. After `su`, only /dev/tty may open.
    with suppress(OSError):
        return [os.ttyname(1), "/dev/tty"]
    return ["/dev/tty"]
