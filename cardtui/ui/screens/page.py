"""The base class of every screen that fills the window."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from textual import events
from textual.binding import BindingType
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Tooltip

from cardtui.play.keymap import Keymap
from cardtui.ui.context import Context, Navigator
from cardtui.ui.input.queue import QueuedScreen
from cardtui.ui.widgets.bars import BarKey, KeyBar
from cardtui.ui.widgets.pile import FloatingCards
from cardtui.ui.window import SMALL_WINDOWS

T = TypeVar("T")
CLOSE_KEY = BarKey("Esc", "close", "dismiss")


class PaletteCommand(NamedTuple):
    """A line of the command palette."""

    label: str
    run: Callable[[], object]
    key: str = ""
    action: str = ""
    """A search finds the command by this name too."""


class Page(QueuedScreen, Screen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = []
    smallest_windows: Sequence[Size] = SMALL_WINDOWS

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.key_bar = KeyBar()
        self.is_reading = False
        self._next_read: Callable[[], None] | None = None

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap()

    @property
    def navigator(self) -> Navigator:
        return self.context.navigator

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self.show()

    def on_resize(self) -> None:
        self.show()

    def show(self) -> None:
        """Bring the widgets up to date."""

    def draw_once_settled(self) -> None:
        """Call this with a change that mounts or moves widgets, so that the steps on the way are not drawn."""
        if self.is_active:
            self.settling = True
            self.context.wake_input()

    def store_changed(self) -> None:
        """The app calls this when the store has a notice, or has begun or ceased to answer."""
        self.show()

    def clear_notices(self) -> None:
        """The player has done something that the page does not hear of, so its notices have been read."""

    def read_store(self, read: Callable[[], T], done: Callable[[T], object]) -> None:
        """Read on another thread, and call `done` if the page is still open. A later call replaces an earlier one."""

        def finished(answer: T) -> None:
            following, self._next_read, self.is_reading = self._next_read, None, False
            if self.is_attached and following:
                following()
            elif self.is_attached:
                done(answer)

        if self.is_reading:
            self._next_read = partial(self.read_store, read, done)
        else:
            self.is_reading = True
            self.context.scheduler.in_background(read, finished)

    def bar_key(self, name: str, label: str, action: str) -> BarKey:
        """Return a key bar entry that shows the player's key for the named action."""
        return BarKey(self.keymap.short(name), label, action)

    async def action_press(self, key: str) -> None:
        await self.run_action(f"app.press_for_widget('{key}')")

    async def action_club(self) -> None:
        await self.run_action("app.club")

    def copy(self, line: str) -> str:
        """Copy a line to the clipboard, and return what to tell the player.

        A terminal never says whether it has copied, so the message also names another way.
        """
        self.app.copy_to_clipboard(line)
        if self.context.capabilities.in_tmux:
            return "Copied, if tmux has 'set -g set-clipboard on'. Or select it with Shift held."
        return "Copied, if the terminal allows. Or select it with Shift held (iTerm: Option)."

    def commands(self) -> list[PaletteCommand]:
        """Return the lines of the command palette. A page with none has no palette."""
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
