"""What all full screens have."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import BindingType
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Tooltip

from cardtui.play.keymap import Keymap
from cardtui.ui.context import Context, Navigator
from cardtui.ui.input.queue import QueuedScreen
from cardtui.ui.widgets.bars import BarKey, KeyBar
from cardtui.ui.widgets.pile import FloatingCards


class PaletteCommand(NamedTuple):
    """A line of the command palette."""

    label: str
    run: Callable[[], object]
    key: str = ""
    action: str = ""
    """A search finds it by this name too."""


class Page(QueuedScreen, Screen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = []

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.key_bar = KeyBar()
        self._reading = False

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap()

    @property
    def navigator(self) -> Navigator:
        return self.context.navigator

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self.show()

    def show(self) -> None:
        """Bring the widgets up to date."""

    def store_changed(self) -> None:
        """There is a notice, or an answer that came late."""
        self.show()

    def has_results(self, game: str) -> bool:
        """A long history is read in the background while the page is open, and then the page is shown again."""
        if self.context.store.has_results(game):
            return True
        if not self._reading:
            self._reading = True
            self.context.scheduler.in_background(
                partial(self.context.store.read_results, game), partial(self._have_read, game)
            )
        return False

    def _have_read(self, game: str, _: None) -> None:
        self._reading = False
        if self.is_active and self.has_results(game):
            self.show()

    def bar_key(self, name: str, label: str, action: str) -> BarKey:
        """For the named action, with the player's key for it."""
        return BarKey(self.keymap.short(name), label, action)

    def close_key(self) -> BarKey:
        return BarKey("Esc", "close", "close")

    def action_close(self) -> None:
        self.dismiss()

    async def action_press(self, key: str) -> None:
        await self.run_action(f"app.press_for_widget('{key}')")

    def copy(self, line: str) -> str:
        """Returns what to tell the player. A terminal never says whether it has copied, so that names another way."""
        self.app.copy_to_clipboard(line)
        if self.context.capabilities.in_tmux:
            return "Copied, if tmux has 'set -g set-clipboard on'. Or select it with Shift held."
        return "Copied, if the terminal allows. Or select it with Shift held (iTerm: Option)."

    def commands(self) -> list[PaletteCommand]:
        """For the palette. A page with none has no palette."""
        return []

    # Tooltips and flying cards let the mouse through to what they cover.

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if isinstance(event.widget, Tooltip):
            event.widget.display = False

    def get_widgets_at(self, x: int, y: int) -> Iterable[tuple[Widget, Region]]:
        return (found for found in super().get_widgets_at(x, y) if not isinstance(found[0], Tooltip | FloatingCards))

    def get_widget_at(self, x: int, y: int) -> tuple[Widget, Region]:
        found = super().get_widget_at(x, y)
        return next(iter(self.get_widgets_at(x, y))) if isinstance(found[0], Tooltip | FloatingCards) else found
