"""The command palette: the commands of the page that opened it, narrowed by what is typed.

Textual's `CommandPalette` gathers its lines in a worker and shows them in batches, which takes several frames.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.fuzzy import Matcher
from textual.widgets import Input

from cardtui.engine.words import capitalised
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.widgets.row_list import Row, RowList, heading

_ROWS_AROUND_LIST = 4
_LIST_KEYS = {"up": "cursor_up", "down": "cursor_down", "pageup": "page_up", "pagedown": "page_down"}


class CommandList(RowList, can_focus=False):
    follows_pointer = True


class Palette(Dialog[PaletteCommand]):
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("commands", "dismiss"),
        *(Binding(key, f"in_list('{action}')", priority=True) for key, action in _LIST_KEYS.items()),
    ]

    def __init__(
        self, context: Context, commands: Sequence[PaletteCommand], title: str = "Commands", typed: str = ""
    ) -> None:
        super().__init__(context)
        self._commands, self._title = commands, title
        self._list = CommandList(context, self._rows(typed))
        self._input = Input(typed, "type to narrow the list", select_on_focus=False)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        with self.frame(self._title) as frame:
            frame.styles.height = len(self._commands) + _ROWS_AROUND_LIST
            yield from (self._input, self._list)

    def _rows(self, typed: str) -> list[Row]:
        rows = [Row(capitalised(each.label), each.key, str(self._commands.index(each))) for each in self._found(typed)]
        return rows or [heading("No matches found", "muted")]

    def _found(self, typed: str) -> Sequence[PaletteCommand]:
        """Those that hold every word: first those that begin so, and the shortest.

        A fuzzy search finds too much, so it is the last resort.
        """
        if not (words := typed.lower().split()):
            return self._commands
        if found := [each for each in self._commands if all(w in f"{each.label} {each.action}".lower() for w in words)]:
            return sorted(found, key=lambda each: (not each.label.lower().startswith(words[0]), len(each.label)))
        score = Matcher(" ".join(words)).match
        return sorted((each for each in self._commands if score(each.label)), key=lambda each: -score(each.label))

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list.show_rows(self._rows(event.value), chosen=0)

    def on_input_submitted(self) -> None:
        self._list.action_select()

    async def action_in_list(self, action: str) -> None:
        await self._list.run_action(action)

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        self.dismiss(self._commands[int(str(event.option_id))])


def choose(app: App[Any], context: Context, title: str, commands: Sequence[PaletteCommand]) -> None:
    """Open a palette, and run the command that is chosen."""

    def closed(command: PaletteCommand | None) -> None:
        if command:
            app.call_later(command.run)

    app.push_screen(Palette(context, commands, title), closed)
