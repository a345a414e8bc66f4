"""Starting plain mode, and leaving it with everything saved."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial

import click

from cardtui.cli.output import Output, report_fault, standard_input
from cardtui.cli.rules import typeset
from cardtui.plain.client import PlainClient
from cardtui.plain.lines import Lines
from cardtui.play.context import PlayContext
from cardtui.play.deal_search import DealSearch
from cardtui.play.keymap import check_chosen_keys
from cardtui.play.request import Request
from cardtui.play.scheduler import BlockingScheduler
from cardtui.play.winnable_deals import WinnableDeals
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.local import data_folder, settings_file
from cardtui.terminal.suspension import SUSPENSION

_DISK_TIMEOUT = 3.0


def launch_plain(request: Request, out: Output) -> int:
    """Play until `quit` or the end of the input. Returns the exit status."""
    store, scheduler = Store(data_folder(), _DISK_TIMEOUT), BlockingScheduler(SUSPENSION.seconds)
    settings = Settings.load(settings_file(), for_game=request.game)
    check_chosen_keys(settings)
    deals = WinnableDeals(store, scheduler, DealSearch(scheduler.coaches, in_child_process=True), _run_on_a_thread)
    context = PlayContext(settings, store, scheduler, deals, line_by_line=True)
    client = PlainClient(context, scheduler, Lines(standard_input(), out, partial(typeset, out)))

    def close() -> bool:
        deals.stop()
        client.close()
        saved = store.close(_DISK_TIMEOUT)
        for words in store.exit_messages():
            out.error(words)
        return saved

    def stop(*_: object) -> None:
        # An exception could strike in the middle of a move, or of an import.
        try:
            close()
        finally:
            os._exit(0)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    _watch_for_suspension()
    failure = None
    try:
        client.run(request)
    except (click.exceptions.Exit, click.ClickException):
        raise
    except Exception as error:
        failure = error
    finally:
        saved = close()
    return report_fault(failure, saved)


def _run_on_a_thread(work: Callable[[], list[int]], done: Callable[[list[int]], object]) -> None:
    """The main thread waits for the player's next line, so `done` is called on the other thread too."""
    threading.Thread(target=lambda: done(work()), daemon=True).start()


def _watch_for_suspension() -> None:
    if sys.platform == "win32":
        return

    def suspend(*_: object) -> None:
        SUSPENSION.note_awake()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, suspend)

    signal.signal(signal.SIGTSTP, suspend)
    signal.signal(signal.SIGCONT, lambda *_: SUSPENSION.note_continued())
