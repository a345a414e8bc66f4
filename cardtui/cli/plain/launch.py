"""Starting to play line by line, and leaving with everything saved."""

from __future__ import annotations

import os
import signal
import sys
from dataclasses import replace

import click

from cardtui import games
from cardtui.cli.faults import report_fault
from cardtui.cli.output import Output
from cardtui.cli.plain.dialogue import Dialogue
from cardtui.cli.plain.lines import QUIT, Lines
from cardtui.engine import Unreadable
from cardtui.play.request import Request
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.local import data_folder, settings_file
from cardtui.terminal.suspension import SUSPENSION

_PATIENCE = 3.0


def launch_plain(request: Request, out: Output) -> int:
    """Play until `quit` or the end of the input. Returns the exit status."""
    if request.tutorial:
        raise click.UsageError("a tutorial needs the full screen; line by line, 'rules' and 'hint' teach the game")
    if any(request.people[1:]):
        raise click.UsageError("--people needs the full screen: line by line, nothing can hide a hand that was shown")
    lines, store = Lines(out), Store(data_folder(), _PATIENCE)
    settings = Settings.load(settings_file(), for_game=request.game)
    dialogue: Dialogue | None = None

    def close() -> bool:
        if dialogue:
            dialogue.close()
        saved = store.close(_PATIENCE)
        for words in store.parting_words():
            out.complain(words)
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
        lines.say(*settings.problems)
        if game := request.game or _ask_for_a_game(lines):
            dialogue = Dialogue(replace(request, game=game), lines, store, settings)
            dialogue.run()
    except (click.exceptions.Exit, click.ClickException):
        raise
    except Exception as error:
        failure = error
    finally:
        saved = close()
    return report_fault(failure, saved)


def _ask_for_a_game(lines: Lines) -> str | None:
    names: dict[str, str] = {}
    lines.say("Which game? Type its name or number, or quit.")
    for number, game in enumerate(map(games.find, games.names()), 1):
        lines.say(f"{number}. {game.name}: {game.title}. {game.blurb.rstrip('.')}.")
        names |= {str(number): game.name, game.title.lower(): game.name}
    while (typed := (lines.read() or "quit").lower().rstrip(".")) not in QUIT:
        try:
            return games.find(names.get(typed, typed)).name
        except Unreadable as error:
            lines.complain(error)
    return None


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
