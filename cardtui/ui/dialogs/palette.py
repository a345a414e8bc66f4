"""The command palette: the commands of the page that opened it, narrowed by what is typed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.layout import Layout
from textual.widget import Widget
from textual.widgets import Input

from cardtui.engine.words import capitalised
from cardtui.games.scene import Box
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.widgets.box_layout import BoxLayout
from cardtui.ui.widgets.list_panel import ListPanel, Row, heading

_WIDTH = 62
_ROWS_FOR_TYPING = 2
_LIST_KEYS = {"up": "step(-1)", "down": "step(1)", "pageup": "pages(-1)", "pagedown": "pages(1)"}


class CommandList(ListPanel, can_focus=False):
    is_framed = follows_pointer = True
    edge_ink = "accent"

    @property
    def inside(self) -> Box:
        inside = super().inside
        return inside._replace(y=inside.y + _ROWS_FOR_TYPING, h=inside.h - _ROWS_FOR_TYPING)


class Palette(Dialog[PaletteCommand]):
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("commands", "dismiss"),
        *(Binding(key, f"in_list('{action}')", priority=True) for key, action in _LIST_KEYS.items()),
    ]

    def __init__(self, context: Context, commands: Sequence[PaletteCommand]) -> None:
        super().__init__(context)
        self._commands = commands
        self._list = CommandList(context, self._rows(""), "Commands")
        self._input = Input(placeholder="type to narrow the list")
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield self._list
        yield self._input

    @property
    def layout(self) -> Layout:
        return BoxLayout(self._boxes)

    def _boxes(self) -> Mapping[Widget, Box]:
        """The box keeps its height while the list is narrowed. Some of the page shows around it, to be clicked."""
        width = min(_WIDTH, self.app.size.width - 2)
        height = min(len(self._commands) + _ROWS_FOR_TYPING + 2, self.app.size.height - 2)
        return {self._list: Box(0, 0, width, height), self._input: Box(3, 1, width - 5, 1)}

    def _rows(self, typed: str) -> list[Row]:
        """Every word must match, and the shortest label comes first. A fuzzy search finds "help" in too much."""
        words = typed.lower().split()
        rows = [
            Row(capitalised(command.label), command.key, str(index))
            for index, command in enumerate(self._commands)
            if all(word in f"{command.label} {command.action}".lower() for word in words)
        ]
        if words:
            rows.sort(key=lambda row: len(row.text))
        return rows or [heading("No matches found", "muted")]

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list.show_rows(self._rows(event.value), chosen=0)

    def on_input_submitted(self) -> None:
        self._list.action_select()

    async def action_in_list(self, action: str) -> None:
        await self._list.run_action(action)

    def on_list_panel_selected(self, event: ListPanel.Selected) -> None:
        self.dismiss(self._commands[int(event.row.id)])
