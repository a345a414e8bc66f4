"""Loading what the pages need while the player looks at the first screen, so that each page opens at once."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from importlib import import_module

from cardtui import games
from cardtui.ui.input.queue import InputQueue
from cardtui.ui.stylesheet import SharedStylesheet

_PAUSE, _PAUSE_WHILE_BUSY = 0.001, 0.02
_WIDGETS = ("Static", "Input", "Digits", "Sparkline")
_MODULES = (
    "textual.scrollbar",
    "cardtui.store.history",
    "cardtui.ui.widgets.reader",
    "cardtui.ui.widgets.row_list",
    "cardtui.ui.widgets.field_list",
    "cardtui.ui.screens.panel_page",
    "cardtui.ui.screens.menu",
    "cardtui.ui.screens.help",
    "cardtui.ui.screens.log",
    "cardtui.ui.widgets.past_games",
    "cardtui.ui.screens.overview",
    "cardtui.ui.widgets.figures",
    "cardtui.ui.screens.statistics",
    "cardtui.ui.screens.achievements",
    "cardtui.ui.dialogs.dialog",
    "cardtui.ui.dialogs.palette",
    "cardtui.ui.dialogs.game_finder",
    "cardtui.ui.dialogs.question",
    "cardtui.ui.dialogs.new_game",
    "cardtui.ui.screens.settings",
    "cardtui.ui.dialogs.number",
    "cardtui.ui.dialogs.calendar",
    "cardtui.ui.dialogs.unseen",
    "cardtui.ui.screens.hand_over",
    "cardtui.store.awards",
    "cardtui.ui.widgets.result_panel",
    "cardtui.ui.screens.review",
)
"""A module follows the larger ones that it imports, so that each step is short."""


async def preload(stylesheet: SharedStylesheet, input_queue: InputQueue) -> None:
    """A step is taken only while no input is being handled, so a key waits for one step at most."""
    steps = _steps(stylesheet)
    while True:
        await asyncio.sleep(_PAUSE if input_queue.is_open else _PAUSE_WHILE_BUSY)
        if input_queue.is_open and next(steps, None) is None:
            return


def _steps(stylesheet: SharedStylesheet) -> Iterator[object]:
    yield stylesheet.rules
    yield from map(games.find, games.built_in_names())
    for name in _WIDGETS:
        yield (widget := getattr(import_module("textual.widgets"), name))
        stylesheet.prepare_for(widget)
        yield widget
    yield from map(import_module, _MODULES)
    for name in games.built_in_names():
        yield games.find(name).achievements()
