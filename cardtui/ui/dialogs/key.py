"""The dialog that asks for an action's new key."""

from __future__ import annotations

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.widgets.text import inked, lines


class KeyDialog(ReadsKeys, Dialog[str]):
    def __init__(self, context: Context, purpose: str) -> None:
        super().__init__(context)
        self._purpose = purpose

    def compose(self) -> ComposeResult:
        with self.frame("Press the new key"):
            keep = inked("Esc or a click keeps the old one.", "muted")
            yield Static(lines(inked(self._purpose, "text"), keep), classes="said")

    def has_use_for(self, key: str) -> bool:
        return True

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss(None if event.key == "escape" else key_name(event))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.dismiss()
