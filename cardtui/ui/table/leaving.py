"""The ways from the table to other pages. Each loads its page only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from cardtui.store.keys import ACTIONS
from cardtui.ui import starting
from cardtui.ui.key_list import described

if TYPE_CHECKING:
    from cardtui.ui.table.controls import TableControls


def _help(table: TableControls) -> None:
    from cardtui.ui.pages.help import HelpPage

    table.shell.open(HelpPage(table.shell, table.session.game, table.session.match.rules))


def _log(table: TableControls) -> None:
    from cardtui.ui.pages.log import log

    table.shell.open(log(table.shell, table.session))


def _unseen(table: TableControls) -> None:
    from cardtui.ui.pages.unseen import UnseenPage

    if table.layout.unseen_title:
        table.shell.open(UnseenPage(table.shell, table.layout.unseen_title, table.layout.to_come(table.view)))
    else:
        table.status.say("This game has no list of the cards to come.")


def _review(table: TableControls) -> None:
    from cardtui.ui.table.review import ReviewPage

    if table.session.state.outcome:
        table.shell.open(ReviewPage(table.shell, table.session, table))
    else:
        table.status.say("The review opens once the game is over.")


def _commands(table: TableControls) -> None:
    from cardtui.ui.pages.palette import Entry, Palette
    from cardtui.ui.pages.settings import SettingsPage
    from cardtui.ui.pages.statistics import StatisticsPage

    shell, deeds = table.shell, table.deeds()
    general = ["hint", "undo", "redo", "rewind", "skip", "log", "find", "new", "tutorial", "help", "back"]
    general[:0] = ["review"] * bool(table.view.outcome) + ["unseen"] * bool(table.layout.unseen_title)
    labels = {command.action: described(command) for command in table.layout.commands(table.view)}
    labels |= {action: ACTIONS[action].help for action in general if action in deeds}
    entries = [Entry(label, partial(table.do, action), table.key_for(action)) for action, label in labels.items()]
    entries += [
        Entry("the deal of the day", partial(starting.offer_daily, shell, table.session.game)),
        Entry("statistics and achievements", lambda: shell.open(StatisticsPage(shell, table.session.game))),
        Entry("settings", lambda: shell.open(SettingsPage(shell))),
        Entry("quit", shell.host.leave, "^C"),
    ]
    shell.open(Palette(shell, entries))


WAYS: Mapping[str, Callable[[TableControls], None]] = {
    "help": _help,
    "log": _log,
    "unseen": _unseen,
    "review": _review,
    "commands": _commands,
    "new": lambda table: starting.offer_new(table.shell, table.session.game, table.session),
    "tutorial": lambda table: starting.tutorial(table.shell, table.session.game),
    "back": lambda table: starting.menu(table.shell, table.session.game),
}
