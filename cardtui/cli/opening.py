"""`cardtui open`."""

import os
from contextlib import suppress

import click

from cardtui.cli.output import ILLEGAL, Output, standard_input
from cardtui.cli.parameters import FILE, ascii_option
from cardtui.cli.playing import start
from cardtui.store.files import STDIN, file_label, load_record
from cardtui.ui.request import Request


@click.command("open", short_help="Play on from a record, or step through a finished one.")
@click.argument("file", type=FILE)
@ascii_option
@click.pass_obj
def open_record(out: Output, file: str) -> int:
    """Play on from a record, or step through a finished one. FILE may be - for standard input."""
    record = load_record(file, standard_input())
    _, refused = record.replay()
    if refused:
        out.complain(f"{file_label(file)}: {record.explain(refused)}")
        return ILLEGAL
    if file == STDIN:
        _take_keyboard()
    return start(Request(record.rules.name, record=record, ascii=out.asked_for_ascii))


def _take_keyboard() -> None:
    """The record came down a pipe, so keys must come from the controlling terminal, if there is one."""
    with suppress(OSError):
        keyboard = os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR)
        os.dup2(keyboard, 0)
        os.close(keyboard)
