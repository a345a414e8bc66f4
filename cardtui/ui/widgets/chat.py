"""The talk at a shared table, and the line on which to add to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input

from cardtui.lobby.chat import LONGEST_LINE, Said, as_a_line
from cardtui.ui.play.company import Company
from cardtui.ui.widgets.text import inked, lines


class ChatLines(Widget):
    """As many of the latest as it has room for. On a single row, they stand side by side."""

    said: reactive[tuple[Said, ...]] = reactive(())

    def render(self) -> Content:
        width, height = self.size
        told = [_told(said) for said in self.said[-max(height, 3) :]]
        while height == 1 and len(told) > 1 and (both := told[-2] + "  " + told[-1]).cell_length <= width:
            told[-2:] = [both]
        return lines(*(line.truncate(width, ellipsis=True) for line in told[-height:]))

    async def on_click(self) -> None:
        await self.run_action("screen.click('chat')")


def _told(said: Said) -> Content:
    if not said.name:
        return inked(said.text, "muted")
    return inked(f"{said.name}: ", "accent") + inked(said.text, "text")


class ChatInput(Input):
    """It takes the place of the key bar for as long as it has the focus."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def __init__(self, say: Callable[[str], bool], key_bar: Widget) -> None:
        """What `say` does not take is kept for the next time."""
        how = "Say something. Enter sends it, and Esc closes."
        super().__init__(placeholder=how, max_length=2 * LONGEST_LINE, compact=True, select_on_focus=False)
        self._say, self._key_bar = say, key_bar
        self.cursor_blink = self.display = False

    def open(self) -> None:
        self.display, self._key_bar.display = True, False
        self.screen.set_focus(self)

    def action_close(self) -> None:
        self.display, self._key_bar.display = False, True
        self.screen.set_focus(None)

    def on_blur(self) -> None:
        if self.display:
            self.action_close()

    def validate_value(self, value: str) -> str:
        """No more can be typed than will be shown."""
        is_full = len(value) > len(self.value) and as_a_line(f"{self.value}.") == as_a_line(self.value)
        return self.value if is_full else value

    def on_input_submitted(self) -> None:
        if not self.value.strip() or self._say(self.value):
            self.clear()
        self.action_close()


class Talk:
    """The two widgets, for a screen to place."""

    def __init__(self, company: Company, key_bar: Widget) -> None:
        self._company = company
        self.lines, self.input = ChatLines(), ChatInput(company.say, key_bar)

    def show(self) -> None:
        self.lines.said = tuple(self._company.room.chat.lines)
