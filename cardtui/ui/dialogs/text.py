"""The dialog that asks for a line of text."""

from __future__ import annotations

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Input, Static

from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.text import inked

_LONGEST = 200
"""The field is long enough for the whole line of an invitation to be pasted."""


class TextDialog(Dialog[None]):
    AUTO_FOCUS = "Input"

    def __init__(self, context: Context, title: str, prompt: str, take: Callable[[str], str], text: str = "") -> None:
        """`take` is given the text. If it returns a refusal, that is shown and the dialog stays open."""
        super().__init__(context)
        self._title, self._take = title, take
        self._message = Static(inked(prompt, "text"), classes="message")
        self._input = Input(text, max_length=_LONGEST, compact=True)
        self._input.cursor_blink = False

    def compose(self) -> ComposeResult:
        first = self.context.keymap().first
        with self.frame(self._title):
            yield from (self._message, self._input)
            buttons = Button("OK (Enter)", "done"), Button(f"Cancel ({first('cancel')})", "dismiss")
            yield ButtonRow(*buttons)

    def on_input_submitted(self) -> None:
        self.action_done()

    def action_done(self) -> None:
        if self._input.value.strip() and (refusal := self._take(self._input.value)):
            self._message.update(inked(refusal, "bad"))
        else:
            self.dismiss()
