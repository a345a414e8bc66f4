"""The chat at a shared table, and the line on which to type into it."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input

from cardtui.server.lobby.chat import LONGEST_LINE, ChatLine, as_a_line
from cardtui.ui.table.shared_panel import SharedTablePanel
from cardtui.ui.widgets.text import inked, lines

_ROWS_FOR_A_LINE = 2
_WIDTH_OF_MORE = 11
"""The columns that are kept for a note such as "(L: 3 more)"."""


class ChatLines(Widget):
    """Shows as many of the latest lines of chat as fit. A long one wraps. On one row, they stand side by side."""

    chat_lines: reactive[tuple[ChatLine, ...]] = reactive(())

    log_key = ""

    def render(self) -> Content:
        width, height = self.size
        shown = self._stacked(width, height) if height > 1 else self._side_by_side(width)
        if height > 1:
            rows = [row for line in shown for row in _wrapped(line, width)]
        else:
            rows = [Content("  ").join(map(_styled, shown))]
        missed = sum(bool(line.name) for line in self.chat_lines[: len(self.chat_lines) - len(shown)])
        more = inked(f" ({self.log_key}: {missed} more)", "accent") if missed and self.log_key else Content()
        if rows and rows[0].cell_length + more.cell_length <= width:
            rows[0] += more
        return lines(*(row.truncate(width, ellipsis=True) for row in rows))

    def _stacked(self, width: int, height: int) -> tuple[ChatLine, ...]:
        fitting = 0
        for line in reversed(self.chat_lines):
            height -= len(_wrapped(line, width))
            if height < 0:
                break
            fitting += 1
        return self.chat_lines[-max(1, fitting) :]

    def _side_by_side(self, width: int) -> tuple[ChatLine, ...]:
        space, fitting = width - _WIDTH_OF_MORE, 0
        for line in reversed(self.chat_lines):
            space -= _styled(line).cell_length + 2
            if space < 0:
                break
            fitting += 1
        return self.chat_lines[-max(1, fitting) :]

    async def on_click(self) -> None:
        await self.run_action("screen.click('chat')")


def _styled(line: ChatLine) -> Content:
    if not line.name:
        return inked(line.text, "muted")
    return inked(f"{line.name}: ", "accent") + inked(line.text, "text")


def _wrapped(line: ChatLine, width: int) -> list[Content]:
    """A line takes at most two rows. If a long word would make it three, that word is broken."""
    styled = _styled(line)
    rows = styled.wrap(width)
    return rows if len(rows) <= _ROWS_FOR_A_LINE else styled.fold(width)


class Draft(NamedTuple):
    """A line of chat that has not been sent."""

    text: str
    cursor: int
    is_open: bool


class ChatInput(Input):
    """The field for typing chat, which takes the place of the key bar for as long as it has the focus."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def __init__(self, say: Callable[[str], bool], key_bar: Widget) -> None:
        """If `say` refuses a line, the line is kept for the next time."""
        how = f"Chat: up to {LONGEST_LINE} letters. Enter sends, Esc closes."
        super().__init__(placeholder=how, max_length=2 * LONGEST_LINE, compact=True, select_on_focus=False)
        self._say, self._key_bar = say, key_bar
        self.cursor_blink = self.display = False

    def open(self) -> None:
        self.display, self._key_bar.display = True, False
        self.screen.set_focus(self)

    @property
    def draft(self) -> Draft:
        return Draft(self.value, self.cursor_position, self.display)

    def continue_from(self, draft: Draft) -> None:
        """Take over what was being typed on the screen before this one."""
        self.value, self.cursor_position = draft.text, draft.cursor
        if draft.is_open:
            self.open()

    def action_close(self) -> None:
        self.display, self._key_bar.display = False, True
        self.screen.set_focus(None)

    def on_blur(self) -> None:
        if self.display:
            self.action_close()

    def validate_value(self, value: str) -> str:
        """Accept no more typed or pasted text than the chat will show."""
        is_full = len(value) > len(self.value) and as_a_line(f"{self.value}.") == as_a_line(self.value)
        if is_full:
            return self.value
        return as_a_line(value) if cell_len(value) > LONGEST_LINE else value

    def on_input_submitted(self) -> None:
        if not self.value.strip() or self._say(self.value):
            self.clear()
        self.action_close()


class ChatPanel:
    """The chat's two widgets, which a screen places itself."""

    def __init__(self, shared_panel: SharedTablePanel, key_bar: Widget) -> None:
        self._shared_panel = shared_panel
        self.lines, self.input = ChatLines(), ChatInput(shared_panel.say, key_bar)

    def show(self, log_key: str = "") -> None:
        """`log_key` is the key that shows the whole chat."""
        self.lines.log_key, self.lines.chat_lines = log_key, self._shared_panel.room.chat.latest()
