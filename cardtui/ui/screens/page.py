"""What all full screens have."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import BindingType
from textual.screen import Screen

from cardtui.ui.context import Context
from cardtui.ui.gate import Gated
from cardtui.ui.keymap import Keymap
from cardtui.ui.widgets.bars import BarKey, KeyBar


class PaletteCommand(NamedTuple):
    """A line of the command palette."""

    label: str
    run: Callable[[], object]
    key: str = ""


class Page(Gated, Screen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = []

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.key_bar = KeyBar()

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self.show()

    def show(self) -> None:
        """Bring the widgets up to date."""

    def bar_key(self, name: str, label: str, action: str) -> BarKey:
        """For the named action, with the player's key for it."""
        return BarKey(self.keymap.first(name).replace("Ctrl+", "^"), label, action)

    def close_key(self) -> BarKey:
        return BarKey("Esc", "close", "close")

    def action_close(self) -> None:
        self.dismiss()

    async def action_press(self, key: str) -> None:
        await self.run_action(f"app.press_for_widget('{key}')")

    def commands(self) -> list[PaletteCommand]:
        """For the palette."""
        keys = (*self.key_bar.keys, *self.key_bar.last)
        return [PaletteCommand(label, partial(self.run_action, action), key) for key, label, action in keys]
