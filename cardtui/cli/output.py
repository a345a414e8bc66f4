"""Writing to any stream: a terminal, a pipe that may close, or one that takes only ASCII."""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import TYPE_CHECKING, BinaryIO, Literal, TextIO, TypeVar

import click

from cardtui.engine.errors import printable
from cardtui.terminal.capabilities import detect
from cardtui.terminal.local import environment, is_dumb

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

ILLEGAL, UNUSABLE, FAULT, INTERRUPTED, PIPE_CLOSED = 1, 2, 70, 130, 141
PROGRESS_DELAY = 0.5
"""The seconds of work after which a progress bar appears."""
WIDEST = 100

_IN_ASCII = str.maketrans("♠♥♦♣–—‘’“”·•×★✓▁▂▃▄▅▆▇█", "SHDC--''\"\"--x**_.,-~=*#") | {ord("…"): "...", ord("→"): "->"}


class Output:
    """Prints everything that a command prints. No text is ever read as markup."""

    def __init__(self) -> None:
        self.asked_for_ascii = False
        self.line_by_line = False
        """Whether the game is played with `--plain`, in which case nothing is styled."""
        self._bar: Progress | None = None
        self._on_interrupt = signal.getsignal(signal.SIGINT)

    @property
    def width(self) -> int:
        from shutil import get_terminal_size  # It is slow to import, and starting a game does not need it.

        return max(20, min(get_terminal_size().columns, WIDEST))

    def write(self, text: str) -> None:
        """Write text to standard output unchanged. The caller has already made it fit for the stream."""
        if sys.stdout is None:
            raise click.ClickException("standard output is closed")
        if _is_terminal(sys.stdout):
            self._hide_bar()
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError as error:
            raise click.exceptions.Exit(self.write_failed(error)) from None

    def write_failed(self, error: OSError) -> int:
        """Report that standard output has failed, and return the exit status."""
        # Otherwise Python would try to write the same bytes again as it exits, and print an error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        self.error(f"standard output: {error.strerror}")
        return UNUSABLE

    def json(self, data: object) -> None:
        import json

        self.write(json.dumps(data) + "\n")

    def line(self, text: str = "", bold: bool = False) -> None:
        self.write((self.bold if bold else str)(self.plain(text)) + "\n")

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]], right: Sequence[int] = ()) -> None:
        """Print a table. `right` lists the columns that hold numbers, which are aligned to the right."""
        from rich import box
        from rich.console import Console
        from rich.table import Table
        from rich.text import Text

        table = Table(box=box.ASCII2 if self._only_ascii(sys.stdout) else box.ROUNDED)
        for number, title in enumerate(header):
            side: Literal["left", "right"] = "right" if number in right else "left"
            table.add_column(Text(self.plain(title)), justify=side, overflow="fold", no_wrap=not number)
        for row in rows:
            table.add_row(*(Text(self.plain(str(cell))) for cell in row))
        console = Console(width=self.width)
        with console.capture() as captured:
            console.print(table)
        self.write(captured.get())

    def pairs(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Print two columns, the second of them wrapped. This is laid out like the help, and needs no Rich."""
        formatter = click.HelpFormatter(width=self.width)
        formatter.write_dl([(self.plain(str(name)), self.plain(str(text))) for name, text in (header, *rows)])
        self.write(formatter.getvalue())

    def figures(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Print named rows of many figures. A Rich table would take a third of the command's time.

        To fit, a title has a line for each word, and a name that is too long has a line of its own.
        """
        from rich.cells import cell_len, set_cell_size

        words = [title.split()[::-1] for title in header]
        titles = list(zip_longest(*words, fillvalue=""))[::-1]
        names = [self.plain(row[0]) for row in (*titles, *rows)]
        _, *columns = zip(*titles, *rows, strict=True)
        widths = [max(map(len, column)) for column in columns]
        spare = self.width - sum(widths)
        gap = 2 if max(map(cell_len, names)) + 2 * len(columns) <= spare else 1
        room = max((size for size in map(cell_len, names) if size + gap * len(columns) <= spare), default=0)
        for number, (name, *cells) in enumerate(zip(names, *columns, strict=True)):
            fits = cell_len(name) <= room
            if not fits and number >= len(titles):
                self.write(f"{name}\n")
            line = [set_cell_size(name if fits else "", room), *map(str.rjust, cells, widths)]
            self.write((" " * gap).join(line).rstrip() + "\n")

    def error(self, message: str) -> None:
        """Print an error as one line on standard error."""
        self._hide_bar()
        if sys.stderr:
            with suppress(OSError):
                sys.stderr.write(f"cardtui: {self.plain(message, sys.stderr)}\n")
                sys.stderr.flush()

    def plain(self, text: str, stream: TextIO | None = None) -> str:
        """Convert text to one line without escape codes, in characters that the stream can show."""
        text = printable(text)
        if self._only_ascii(stream or sys.stdout):
            return text.translate(_IN_ASCII).encode("ascii", "backslashreplace").decode()
        return text

    def bold(self, text: str) -> str:
        styled = _is_terminal(sys.stdout) and not (is_dumb() or self.line_by_line)
        return click.style(text, bold=True) if styled else text

    def tracked(self, items: Iterable[T], total: int, label: str) -> Iterator[T]:
        """Yield the items, with a progress bar on standard error if that is a terminal and the work takes long."""
        began = time.monotonic()
        try:
            for done, item in enumerate(items, 1):
                yield item
                if done < total and time.monotonic() - began > PROGRESS_DELAY and _is_terminal(sys.stderr):
                    self._show_bar(done, total, label)
        finally:
            self._hide_bar()

    def _show_bar(self, done: int, total: int, label: str) -> None:
        if self._bar is None:
            self._bar = _progress_bar(self._only_ascii(sys.stderr))
            self._bar.add_task(label, total=total, completed=done)
            # The bar hides the cursor, so Ctrl+C has to pass through `_hide_bar`.
            self._on_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)

    def _hide_bar(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None
            signal.signal(signal.SIGINT, self._on_interrupt)

    def _only_ascii(self, stream: TextIO | None) -> bool:
        return self.asked_for_ascii or not detect(environment(), stream).unicode


def _progress_bar(only_ascii: bool) -> Progress:
    # These are slow to import, so they are loaded only once the work has proved long.
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    class AsciiConsole(Console):
        encoding = "ascii"

    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=(AsciiConsole if only_ascii else Console)(stderr=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )


def standard_input() -> BinaryIO | None:
    return sys.stdin.buffer if sys.stdin else None


def has_terminal() -> bool:
    return _is_terminal(sys.stdin) and _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def report_fault(failure: Exception | None, saved: bool) -> int:
    """Report a crash in one line, since a traceback could show hidden cards. Returns the exit status."""
    if failure is None:
        return 0
    if os.environ.get("CARDTUI_DEBUG"):
        raise failure
    cause = ascii(f"{type(failure).__name__}: {failure}")
    kept = "Your game is saved. " if saved else ""
    print(f"cardtui: stopped by a fault of its own, {cause}. {kept}CARDTUI_DEBUG=1 shows where.", file=sys.stderr)
    return FAULT
